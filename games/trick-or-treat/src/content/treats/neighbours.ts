import type { Treat } from './treat.ts';
import * as treat from './treat.ts';

/** Doors answered by more or less ordinary people. */
export const NEIGHBOURS: Record<string, Treat> = {
  'cheek-pincher': {
    title: 'Look How Big You’ve Got',
    host: 'granny',
    text: 'She has never seen you before, but she remembers when you were this high. One hand holds the candy dish. The other is already shaped like a pinch.',
    richText:
      'The dowager has had her pinching hand insured. It has four rings on it, and she has been resting it since last October.',
    answers: [
      treat.answer(
        'Offer the cheek',
        [treat.health(-6), treat.upgrade],
        'Your face will go back eventually. She swaps your candy for “a proper one”.',
      ),
      treat.answer(
        'Stay out of range',
        [treat.candy('werthers', 'fun')],
        'She lobs it underarm. It has been in that handbag since before you were born.',
      ),
    ],
  },
  'soup-night': {
    title: 'You Look Thin',
    host: 'granny',
    text: '“Candy? On an empty stomach?” She has a ladle. She has, you notice, moved between you and the gate.',
    richText: '“Cook has done seven courses and nobody came.” A chair is pushed into the backs of your knees.',
    answers: [
      treat.answer('Have one bowl', [treat.health(12)], 'It is, annoyingly, exactly what you needed.'),
      treat.answer(
        'Have seconds, and thirds',
        [treat.maxHealth(6), treat.curse('tummy-ache')],
        'You are stronger now. You also slosh.',
      ),
    ],
  },
  'hand-knitted': {
    title: 'You’ll Catch Your Death',
    host: 'granny',
    text: '“Out in that? Without a sweater?” She has one here. It is the colour of gravy, and seems to be knitted from hedge.',
    richText:
      '“It’s heirloom yak,” she says. The sweater stands up by itself. It has been in the family longer than the house.',
    answers: [
      treat.answer(
        'Wear it over the costume',
        [treat.maxHealth(7), treat.curse('itchy-costume')],
        'Nothing will ever get through it, including air.',
      ),
      treat.answer(
        'Hold her wool instead',
        [treat.lose],
        'Twenty minutes later you are free. Some of your candy is now part of a scarf.',
      ),
    ],
  },
  'dad-joke': {
    title: 'Hi, Trick-or-Treat, I’m Dad',
    host: 'dad',
    text: '“Why didn’t the skeleton cross the road?” He is holding the bowl just out of reach. He has been waiting all year, and there are more after this one.',
    richText: 'He has had a small stage built. There is a brick wall, a spotlight and a two-juice minimum.',
    answers: [
      treat.answer(
        'Laugh at every one',
        [treat.health(-5), treat.duplicate],
        'Something tears, in your soul. He is so happy that he gives you “one for the road, which the skeleton didn’t cross”.',
      ),
      treat.answer(
        'Say the punchline first',
        [treat.reward, treat.curse('bad-reputation')],
        '“No guts,” you say. The light goes out of his eyes. He hands over the bowl, and the whole street hears about it.',
      ),
    ],
  },
  'candy-tax': {
    title: 'Safety Inspection',
    host: 'dad',
    text: '“I’ll just need to check that basket for anything dangerous.” There is already chocolate on his moustache.',
    richText:
      '“I’m in acquisitions,” he says, “and I love what you’ve built here.” He has prepared some slides about your basket.',
    answers: [
      treat.answer(
        'Let him take the best',
        [treat.loseBiggest, treat.relic],
        '“Yep. Poison,” he says, chewing. Guilt sends him to the garage to find you something.',
      ),
      treat.answer(
        'Steer him to the worst',
        [treat.lose],
        'He takes it with the face of a man who knows that he has been managed.',
      ),
      treat.answer(
        'Run for it',
        [treat.health(-3), treat.candy('twix', 'regular')],
        'You clear most of the hedge, with some of his candy.',
      ),
    ],
  },
  'apple-bobbing': {
    title: 'Bobbing for Apples',
    host: 'dad',
    text: 'Forty children have had their faces in this tub tonight. The water is warm, and he did not heat it. Something glints at the bottom.',
    richText:
      'It is an infinity tub. The apples were flown in this morning. Something glints at the bottom of the deep end.',
    answers: [
      treat.answer(
        'Nab one off the top',
        [treat.candy('apple', 'regular')],
        'You get it by the stalk, and try not to think about it.',
      ),
      treat.answer('Dive for the glint', [treat.relic], 'You surface with treasure in your teeth.', {
        outcomes: [treat.health(-8)],
        text: 'It was the plug. You were down there for some time.',
      }),
    ],
  },
  'garage-maze': {
    title: 'The Garage of Terror',
    host: 'dad',
    text: 'He has been building it since June. His family is staying with relatives. “The last group is still in there,” he says, “and they’re getting cranky.”',
    richText:
      'The Six-Car Garage of Terror has a gift shop and a waiver. The last group went in on Tuesday, and has formed a society.',
    answers: [
      treat.answer(
        'Go in',
        [treat.upgrade, treat.fight],
        'You find the good candy behind the water heater. Then the last group finds you.',
      ),
      treat.answer(
        'Scream politely from here',
        [treat.health(6)],
        '“Really? You mean it?” He gets you a lawn chair and a cocoa.',
      ),
    ],
  },
  babysitter: {
    title: 'Not Paid Enough',
    host: 'teenager',
    text: 'The babysitter does not look up. “Take whatever. Or get the kids off the trampoline for me, and I’ll show you where they hide the good stuff.”',
    richText:
      'The au pair does not look up. “The heirs have taken the east wing. Get it back, and I know the code to the pantry.”',
    answers: [
      treat.answer(
        'Deal with the kids',
        [treat.duplicate, treat.fight],
        'You are paid in advance. From the back of the house comes a war cry.',
      ),
      treat.answer('Take whatever', [treat.candy('kitkat', 'regular')], 'It is, indeed, whatever.'),
    ],
  },
  'black-market': {
    title: 'Psst',
    host: 'teenager',
    text: 'He opens one side of his coat. It is lined with candy, in order of size. “I don’t do money,” he says. “Too traceable.”',
    richText: 'He opens a briefcase. “I run a small fund,” he says. “Mostly nougat. Some exposure to caramel.”',
    answers: [
      treat.answer(
        'Trade something in',
        [treat.lose, treat.candy('now-and-later', 'fun')],
        '“You never saw me.” He goes back in, because it is his house.',
      ),
      treat.answer(
        'Buy on credit',
        [treat.candy('reeses', 'king'), treat.curse('holey-bag'), treat.health(-5)],
        'He takes the bottom of your bag as collateral, and shakes on it much too hard.',
      ),
    ],
  },
  'sour-dare': {
    title: 'The Dare',
    host: 'teenager',
    text: 'She holds out a sour ball with tongs. “It’s banned in Canada. Keep it in for ten seconds and you get a prize.”',
    richText:
      'It comes in a lead-lined box, from her father’s lab. The tongs are smoking. “Ten seconds,” she says, and starts filming.',
    answers: [
      treat.answer(
        'Ten whole seconds',
        [treat.health(-13), treat.relic],
        'You see through time. When your face unfolds, she is saluting.',
      ),
      treat.answer(
        'One lick',
        [treat.health(-3), treat.reward],
        'Your left eye will not open, but she respects the attempt.',
      ),
      treat.answer('Decline', [], '“Smart,” she says, and drops it. It goes through the porch.'),
    ],
  },
  'band-practice': {
    title: 'We Need a Drummer',
    host: 'teenager',
    text: 'The band is called Wet Funeral. They have one song, it is nineteen minutes long, and their drummer has been called in for dinner.',
    richText:
      'The band is called Trust Fund Funeral. They have one song, a tour bus, and amplifiers visible from space.',
    answers: [
      treat.answer(
        'Sit in on drums',
        [treat.maxHealth(-4), treat.upgrade, treat.reward],
        'You will never hear certain notes again. You are paid in the rider.',
      ),
      treat.answer(
        'Be the audience',
        [treat.health(8)],
        'You nap through the bass solo. They put you on the poster as “our fans”.',
      ),
    ],
  },
  'not-at-home': {
    title: 'The Family Is Not at Home',
    host: 'butler',
    text: 'He is only the lodger, but he trained as a butler and cannot stop. “Shall I take your basket? It appears to want… editing.”',
    richText:
      '“The family is wintering in a better October.” He looks into your basket as one looks into a drain. “If I may.”',
    answers: [
      treat.answer(
        'Let him tidy it',
        [treat.lose, treat.health(4)],
        'He removes the offending item with a small silver shovel, and brushes you down.',
      ),
      treat.answer(
        'Ask him to polish it',
        [treat.upgrade, treat.curse('butterfingers')],
        'It comes back bigger, brighter, and so heavily waxed that everything sticks to you.',
      ),
    ],
  },
};
