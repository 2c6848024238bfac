import type { Treat } from './treat.ts';
import * as treat from './treat.ts';

/** Doors at which something is not quite right. */
export const ODDITIES: Record<string, Treat> = {
  cauldron: {
    title: 'It’s Only Punch',
    host: 'witch-lady',
    text: '“Great costume,” you say. “What costume?” she says. The cauldron burps.',
    richText:
      'The cauldron is enamelled, French, and big enough to have a tide. “Small-batch newt,” she says. “All local.”',
    answers: [
      treat.answer('Drink a cup', [treat.maxHealth(7)], 'You feel wonderful, and briefly know Latin.', {
        outcomes: [treat.curse('tummy-ache')],
        text: 'It goes down easily enough. Then it turns round.',
      }),
      treat.answer(
        'Dip some candy in it',
        [treat.upgrade, treat.health(-4)],
        'The candy comes out bigger. Your fingers come out a bit shorter.',
      ),
    ],
  },
  gingerbread: {
    title: 'Load-Bearing Gingerbread',
    host: 'witch-lady',
    text: 'The porch is edible. “Nibble all you like, dear,” she says, looking at you and then at a roasting tin.',
    richText:
      'It is a six-bedroom gingerbread colonial with a marzipan pool house. “Do come and see the walk-in oven,” she says.',
    answers: [
      treat.answer('Eat the railing', [treat.health(18), treat.curse('cavity')], 'Delicious, apart from the nails.'),
      treat.answer(
        'Pocket the doorknob',
        [treat.candy('hershey-bar', 'regular'), treat.health(-3)],
        'You leave at speed, through what proves to be a real window.',
      ),
    ],
  },
  'fortune-teller': {
    title: 'Madame Linda Sees All',
    host: 'witch-lady',
    text: 'She gazes into an upturned fishbowl. The fish gazes out of a mug. “I see a journey,” she says. “To next door.”',
    richText:
      'Madame Linda advises three banks. Her crystal ball is curved, ultra-wide and wall-mounted. “I see a fee,” she says.',
    answers: [
      treat.answer(
        'Have your aura cleaned',
        [treat.cure, treat.health(7)],
        'She goes over it with a lint roller. You do feel lighter.',
      ),
      treat.answer(
        'Ask for a better future',
        [treat.relic, treat.maxHealth(-7)],
        '“Done. I had to take it off the other end.”',
      ),
    ],
  },
  duplicator: {
    title: 'The Duplicator',
    host: 'scientist',
    text: '“It copies anything! Perfectly safe!” says the scientist. “Perfectly safe!” agrees the same scientist, from the kitchen.',
    richText: 'The machine fills the ballroom. “We have had funding,” say eleven of the same scientist.',
    answers: [
      treat.answer(
        'Put candy in',
        [treat.duplicate, treat.curse('butterfingers')],
        'It works! Both come out warm and tremendously sticky.',
      ),
      treat.answer('Put your arm in', [treat.maxHealth(5)], 'Nothing seems different, but you are now slightly more.', {
        outcomes: [treat.health(-6)],
        text: 'It jams. They have to open tray two to get you out.',
      }),
    ],
  },
  'growth-ray': {
    title: 'The Embiggener',
    host: 'scientist',
    text: '“Fun Size is a lie, and I have given my life to correcting it.” The ray is mostly a microwave. Someone has to hold the candy.',
    richText:
      '“They laughed at me at the country club.” The roof slides open. The streetlights dim as far as the river.',
    answers: [
      treat.answer('Hold it steady', [treat.upgrade, treat.health(-7)], 'Success! Your eyebrows will be remembered.'),
      treat.answer(
        'Try the reverse setting',
        [treat.lose],
        'It is still there, technically. You just cannot see it or eat it.',
      ),
    ],
  },
  'focus-group': {
    title: 'Sample 31-B',
    host: 'scientist',
    text: '“I develop flavours. This one is either Blue Raspberry or a floor sealant. The labels came off.”',
    richText: '“I am Vice President of Blue.” A panel of lawyers watches from behind the hall mirror.',
    answers: [
      treat.answer(
        'Taste it, for science',
        [treat.candy('swedish-fish', 'king')],
        'Raspberry! You are paid in surplus fish.',
        {
          outcomes: [treat.curse('cavity'), treat.health(-4)],
          text: 'Your teeth now have a durable satin finish.',
        },
      ),
      treat.answer(
        'Join the control group',
        [treat.candy('gummy-bears', 'regular')],
        'You are given some ordinary bears and asked how you feel about them.',
      ),
    ],
  },
  'is-it-real': {
    title: 'Probably Just a Decoration',
    host: 'scarecrow',
    text: 'A scarecrow slumps in a chair with the bowl in its lap. It is definitely stuffed. It is wearing a wristwatch.',
    richText:
      'The scarecrow is wearing a very good suit. The family is known to hire classically trained actors. The bowl is enormous.',
    answers: [
      treat.answer('Reach into the bowl', [treat.reward, treat.upgrade], 'Straw. Just straw. You take your time.', {
        outcomes: [treat.health(-7), treat.reward],
        text: '“BOO,” it says. You leave your body, but keep hold of the candy.',
      }),
      treat.answer(
        'Poke it with a stick first',
        [treat.candy('crunch', 'regular')],
        '“Ow,” it says, sadly, and gives you the one that nobody wants.',
      ),
    ],
  },
  'crow-problem': {
    title: 'Bad at His Job',
    host: 'scarecrow',
    text: 'The scarecrow is covered in crows. “I’m more of a people person,” he whispers. “Could you do something?”',
    richText: 'The scarecrow is covered in peacocks. “They have a lawyer,” he whispers. “Please.”',
    answers: [
      treat.answer(
        'Charge, flapping',
        [treat.health(-8), treat.candy('rock', 'regular'), treat.maxHealth(2)],
        'You win on points. He gives you what he has been using for a heart.',
      ),
      treat.answer(
        'Bribe the birds',
        [treat.loseBiggest, treat.relic],
        'They accept. Being professionals, they leave something shiny in return.',
      ),
      treat.answer(
        'Suggest a career change',
        [treat.health(4)],
        'You have a good long talk. He is going to look into retail.',
      ),
    ],
  },
  'open-door': {
    title: 'The Door Opens by Itself',
    host: 'nobody',
    text: 'Nobody has lived here for thirty years. Nobody has put out a bowl. Nobody says, quite close to your ear, “Do come in.”',
    richText:
      'Nobody has lived in this mansion for a century, and Nobody has kept it beautifully. All the portraits turn to admire your costume.',
    answers: [
      treat.answer(
        'Do go in',
        [treat.relic, treat.curse('holey-bag'), treat.health(-4)],
        'You come out with a present, white hair, and a bag that things pass straight through.',
      ),
      treat.answer(
        'Leave an offering',
        [treat.lose, treat.cure],
        'The wrapper opens by itself. “Oh,” says Nobody. “One of those.” But the air feels friendlier.',
      ),
    ],
  },
  raccoons: {
    title: 'Under New Management',
    host: 'nobody',
    text: 'The owners are out. From inside the candy bowl, several small hands make it clear that the raccoons are open to offers.',
    richText:
      'The owners are in Monaco. The raccoons have the alarm code, the good robes, and a firm grasp of leverage.',
    answers: [
      treat.answer(
        'Make a trade',
        [treat.lose, treat.reward, treat.health(-3)],
        'They wash your candy, inspect it, and bite you to close the deal.',
      ),
      treat.answer(
        'Join the gang',
        [treat.candy('twix', 'king'), treat.curse('bad-reputation'), treat.health(-4)],
        'The initiation involves a bin. You get your cut, but you were seen.',
      ),
    ],
  },
  'lights-off': {
    title: 'Pretending to Be Out',
    host: 'nobody',
    text: 'The lights are off. A television is hastily muted. Behind the sofa, two grown adults are holding their breath.',
    richText: 'All forty windows go dark at once. A string quartet stops playing, one instrument at a time.',
    answers: [
      treat.answer(
        'Ring until they crack',
        [treat.reward, treat.fight],
        'On the ninetieth ring, candy comes through the letterbox. The noise has drawn a crowd.',
      ),
      treat.answer(
        'Borrow the porch swing',
        [treat.health(10)],
        'You have a lovely long sit. From inside comes the sound of someone getting cramp.',
      ),
    ],
  },
  'costume-contest': {
    title: 'And What Are You Meant to Be?',
    host: 'butler',
    text: 'He is judging the street’s costume contest, and has brought his own monocle. He walks round you twice. “Explain,” he says.',
    richText:
      'He is judging the Hill Gala. The child before you came as the Palace of Versailles, with working fountains. “Explain,” he says.',
    answers: [
      treat.answer('Do the voice and the moves', [treat.relic], 'He weeps. First prize.', {
        outcomes: [treat.curse('itchy-costume')],
        text: 'Something splits at the back. He staples you shut, and awards you Participant.',
      }),
      treat.answer(
        '“A child who wants candy”',
        [treat.candy('reeses', 'regular'), treat.maxHealth(-2)],
        '“Devastating realism.” You take third place, and feel a little of your childhood leave.',
      ),
    ],
  },
};
