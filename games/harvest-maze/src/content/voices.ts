// The run log identifies a line by its index, so append to these lists and do not reorder them.

/** Variants of Jeri's recorded welcome. */
export const WELCOMES: readonly string[] = [
  'Welcome to Jeri’s Happy Funtime Harvest Cornmaze Experience! Follow the lights, hon, and bring five bits of lost property to the gate. So nice to see you again!',
  'One ticket, hon? We’ve moved the entrance, so mind the wet paint. Lights to follow, five keepsakes for the gate, and don’t stare at anybody on a pole.',
  'There’s my favorite first-timer! You know the drill, not that you do: along the bulbs, five lost things, out by the gate.',
  'Step right up, sweetheart, you’re still damp. Stay with the lights and find five of your things. I have a good feeling about this one. I always do.',
];

/** Dr. Amundsen's announcements in order, each with its variants. `{subject}` is the player's number. */
export const ANNOUNCEMENTS: readonly (readonly string[])[] = [
  [
    'Good afternoon. This is Dr. Amundsen, of the management. Guest {subject} is upright and walking. Start the clock.',
    'Planting {subject} has cleared the arch. Pulse ninety, coat green. Let us see what this one has been told.',
    'Good evening. Trial {subject}. Conditions as before, hopes as before. Mrs. Tolliver, the music.',
  ],
  [
    'Guests may notice the paths moving. This is normal. Guests may notice they cannot recall arriving. This is also normal.',
    'Staff are reminded that the guest has never been here before, and should not be greeted by name or wept on.',
    'Guests who find their own remains are asked to leave them for others to enjoy.',
  ],
  [
    'Note that it favors the left at junctions. So did the donor. Mrs. Tolliver, stop waving at it.',
    'It stopped to look at the sky just there. The last one did not. Somebody find out what is in the sky.',
    'This one is quicker at the corners. They do learn, or the ground does. I am not sure that I like it.',
  ],
  [
    'The maze closes at dusk. It has been dusk here since 1987, so there is no hurry.',
    'Today’s weather: the same. Tomorrow’s has been postponed.',
    'Refreshments are available at the booth, in the sense that they once were.',
  ],
  [
    'Would the owner of a blue hatchback, packed for Oregon, please reconsider.',
    'A set of car keys has been handed in. So have four thousand others. Please describe yours.',
    'Will the parent of a child in a green coat please come to the gate. I am at the gate. I am always at the gate.',
  ],
  [
    'Gait is correct. Breathing is correct. It has just pushed its hair back with its wrist. I did not plant that. Strike that remark.',
    'It bites the skin beside its thumb. I used to put iodine on that. Make a note that I used to.',
    'It sneezed twice and then waited for a third. There never is a third. Oh, that is very good.',
  ],
  [
    'Distress is within tolerance. I would remind staff that it only sounds like crying because it was copied from crying.',
    'The screaming on the east side is a recording, made earlier, of the screaming on the west side.',
    'I am told that it is cruel. I have reviewed the alternative, which is that it is Sunday and nobody is upstairs.',
  ],
  [
    'You had a night-light shaped like a goose. I am not supposed to prompt you. Do you remember the goose?',
    'You were a tree in the school play. You asked me afterward if you had been convincing. I have thought about that.',
    'You once ran away as far as the mailbox, with a can of peaches and no opener. I let you get cold. I am sorry about that.',
  ],
  [
    'There is a perfectly good college eleven miles from here. I only said that. That is all I said.',
    'I looked it up, you know. It rains there two hundred days a year. You do not even own a hat.',
    'They have a marine biology program here now. I endowed it. It is a pond.',
  ],
  [
    'Your room is as you left it. I have had to replace the carpet, because of the others.',
    'I have kept your dentist’s appointments. Somebody goes. He says you are remarkably consistent.',
    'Your mother would have known what to say. I have tried growing her, but she never walked in the corn.',
  ],
  [
    'Fourteen minutes. That is all you left me, and you were angry for the whole of it.',
    'I was going to help with the boxes. I had my gloves on. I want that in the record.',
    'I do not remember your voice any more, only theirs. Say something rude, so I can check.',
  ],
  [
    'It is getting dark, and that road is not safe. Robin. I am asking nicely. I have asked {subject} times.',
    'Nearly at the gate. You might walk a little slower. It costs you nothing, and it is all I get.',
    'If you must go, take Route 12. It is longer. Robin, are you listening? Take Route 12.',
  ],
];

/** What Dr. Amundsen says when the player has five Weird Things. */
export const RIPE_LINES: readonly string[] = [
  'Five. The subject is ripe. Bring it in, please, and mind the face.',
  'That makes five. It knows my voice now. Fetch it before it spoils.',
  'Full weight. Harvester, you have been very patient. Off you go.',
];

/** What Dr. Amundsen says when an Eye finds the player. */
export const SIGHTINGS: readonly string[] = [
  'There you are. Tighten the rows.',
  'I see you. Stand up straight.',
  'Visual contact. It has its mother’s way of looking at a door.',
  'Don’t flinch. It is only me. It is only a part of me.',
  'Got it. Row by row, please, Dale. Gently.',
  'Subject located. You look tired. You never would wear a proper coat.',
  'Row sixty, heading the wrong way. As ever.',
  'Hold still. I only want to look.',
  'You have a leaf in your hair. No, it is attached.',
  'Found. Harvester, a little to your left.',
  'Under the lights, where I can see you. Was that so hard?',
  'I was not spying. I happened to be growing here.',
  'Do not make that face. I have several hundred of it.',
  'There. Thinner than the last. Are they watering you?',
  'Contact. Somebody tell the tall one it is getting warm.',
  'You used to wave when you saw me at a window.',
  'I blinked in 1987. I do not intend to again.',
  'Yes, that is the one. That is always the one.',
];

/** The Choir's hints. `{way}` is a compass direction, and it is the wrong one. */
export const CHOIR_LIES: readonly string[] = [
  'Go {way}, go {way}. We all went {way}, and look how well we are.',
  'The gate is a story. The real door is {way} of here, under the green sign.',
  'Put the toys down. He only wants you if you carry the toys. Go {way}.',
  'The lights are his. Leave the lights. It is lovely and dark to the {way}.',
  'When the tall one comes, stand still and shine your lamp. Then stroll {way}.',
  'We can hear the highway. It is just {way}. It has been just {way} for years.',
  'The thin one only wants a hug. Let it. Then {way}, and home.',
  '{way}, little sister, little brother, little us. There is soup.',
  'We left a door open, {way} of here. Hurry, it is letting the dark out.',
  'Stamp on the husks, they love it. Dance all the way {way}.',
  'Nobody has ever been caught going {way}. Ask anybody. Ask us.',
  'Mom is parked to the {way}. She got better. She has the heater on.',
  'Stay in the corn a little longer. Put your feet in. Then {way}, if you still care to.',
  'The crows are friendly. Run up and say hello, and bear {way}.',
  'You have done this already. You won. It was {way}. Go and see.',
];

/** What the Choir sings to someone who buried the seedling. `{way}` is true. */
export const CHOIR_TRUTHS: readonly string[] = [
  'You tucked us in. It is {way}. We are sorry about before.',
  '{way}, truly. It will not help, but it is {way}.',
  'We took a vote, and it is {way}. It was unanimous. It always is.',
  'Keep {way}, and keep low. We will sing over your footsteps.',
  'For the one who filled the hole in: {way}.',
  'It hurts to say a true thing. {way}. There.',
];

/** Things half noticed while exploring. */
export const OMENS = [
  {
    cue: 'scratching',
    caption: 'scratching, low down',
    text: 'Something is scratching on the other side of the row. It stops when you breathe in.',
  },
  { cue: 'shadow', caption: 'a rush of leaves', text: 'Your shadow turns the corner slightly before you do.' },
  { cue: 'crows', caption: 'crows go up', text: 'Crows go up, two rows over. One of them has your cough.' },
  {
    cue: 'laughter',
    caption: 'children laughing, on a loop',
    text: 'Children are laughing somewhere. There is a click, and they laugh the same laugh again.',
  },
  {
    cue: 'music',
    caption: 'the calliope drags',
    text: 'The calliope slows, as if whoever turns it had leaned out to look at you.',
  },
  {
    cue: 'footsteps',
    caption: 'footsteps, matching yours',
    text: 'There are footprints ahead of you. Your feet keep landing in them.',
  },
  {
    cue: 'scratching',
    caption: 'a husk splits',
    text: 'An ear of corn has split open beside your head. The kernels are in two rows, and one is chipped.',
  },
  {
    cue: 'footsteps',
    caption: 'someone stumbles',
    text: 'Somebody nearby trips and swears. Three steps later, you trip.',
  },
  { cue: 'shadow', caption: 'stalks creak', text: 'There is no wind. The corn is leaning to keep you in the middle.' },
  {
    cue: 'music',
    caption: 'a car horn, far off',
    text: 'Far away: a horn, brakes, a long quiet. You check your ribs.',
  },
  {
    cue: 'scratching',
    caption: 'a dry tearing',
    text: 'You pull a hair from your mouth. It is corn silk. It takes some time to come out.',
  },
  {
    cue: 'laughter',
    caption: 'a dog barks, eleven times over',
    text: 'A beagle barks, underground, in several places.',
  },
  {
    cue: 'crows',
    caption: 'one crow, counting',
    text: 'A crow on a post says a number. It is one more than last time.',
  },
  {
    cue: 'shadow',
    caption: 'cloth drags',
    text: 'A green sleeve is caught on the stalks ahead. When you get there it is your own, and you are in it.',
  },
  {
    cue: 'music',
    caption: 'a dial tone',
    text: 'Deep in the row a telephone is off the hook. Someone is saying “Oregon? Hello? Oregon?”',
  },
  {
    cue: 'footsteps',
    caption: 'small feet, running',
    text: 'A child runs by on the far side of the wall, and gets older toward the corner.',
  },
  {
    cue: 'scratching',
    caption: 'a pencil scratches',
    text: 'You hear a pencil. You stop, and it stops. You scratch your nose, and it writes that down.',
  },
  {
    cue: 'laughter',
    caption: 'a party, underground',
    text: 'Under your shoes, a lot of people are singing Happy Birthday. They all get to the name at once.',
  },
  {
    cue: 'shadow',
    caption: 'leaves settle',
    text: 'There is a hollow in the corn, just your shape. It is still warm, and it is facing the path.',
  },
  {
    cue: 'music',
    caption: 'a car radio',
    text: 'A car radio plays the first half of a song. You have never heard how it ends.',
  },
  {
    cue: 'scratching',
    caption: 'something pops, softly',
    text: 'Your knuckle cracks. A little white tuft has come out of it.',
  },
  {
    cue: 'crows',
    caption: 'wings, and no cry',
    text: 'Black feathers come down for a while, with nothing above them.',
  },
  {
    cue: 'footsteps',
    caption: 'a suitcase, dragged',
    text: 'Two wheel tracks and a pair of heels go by in the dirt, being made.',
  },
  {
    cue: 'laughter',
    caption: 'a man laughs, and stops',
    text: 'The loudspeaker was left on. A man is practicing saying “Drive safely” in a light voice.',
  },
  {
    cue: 'shadow',
    caption: 'a long breath',
    text: 'The whole field breathes in. You notice that you were waiting your turn.',
  },
  {
    cue: 'music',
    caption: 'a screen door bangs',
    text: 'You smell toast, and a particular hallway. Then it is only smut on the corn.',
  },
  {
    cue: 'scratching',
    caption: 'roots tick',
    text: 'You have stood still for three seconds, and your left heel takes some pulling.',
  },
  {
    cue: 'footsteps',
    caption: 'someone keeps pace',
    text: 'Whoever is walking beside you has your limp. You had not noticed the limp until now.',
  },
  {
    cue: 'crows',
    caption: 'a crow clears its throat',
    text: '“Fine,” says a crow, exactly as you said it at the booth.',
  },
  {
    cue: 'laughter',
    caption: 'applause, one person',
    text: 'Somebody claps slowly as you pick a turning. It is not clear that you picked right.',
  },
  {
    cue: 'shadow',
    caption: 'a shutter clicks',
    text: 'A flash, low down. Later you pass the photograph, yellow with age.',
  },
  {
    cue: 'music',
    caption: 'a turn signal ticks',
    text: 'Tick, tock, says a turn signal, out in the dark. It has been about to pull out for years.',
  },
  { cue: 'scratching', caption: 'paper tears', text: 'Your ticket has grown a second stub.' },
  {
    cue: 'footsteps',
    caption: 'boots, far behind',
    text: 'You look back. Your footprints have been marked with little flags.',
  },
  { cue: 'shadow', caption: 'silk whispers', text: 'The tassels turn as you pass, like people at a wedding.' },
  {
    cue: 'laughter',
    caption: 'someone hiccups',
    text: 'Someone nearby has been crying so long that it has turned to hiccups. You hold your breath, and they stop.',
  },
] as const;

/** True hints, whispered from the third Weird Thing on. `{way}` leads to the nearest one left. */
export const HINTS: readonly string[] = [
  'Something of ours is lying to the {way}. Can’t you hear it humming?',
  'Your head throbs harder when you face {way}.',
  '…left it {way} of here, and Dad will be so cross…',
  'Warmer. {way}. Warmer.',
  'You dropped something when you were six. It rolled {way}.',
  'There is a gap in you the shape of a thing to the {way}.',
  '…under the bed, no, {way}, we put it {way}…',
  'Your teeth ache toward the {way}.',
  'It misses you. It is {way}, and it is being very brave.',
];

/** What the failed subjects of other years whisper from their poles. */
export const EFFIGY_WHISPERS: readonly string[] = [
  'Is it my turn again?',
  'I had that coat.',
  'I got further than this. They carry you back.',
  'Don’t tell me how it ends.',
  'Scratch my nose, would you?',
  'You get used to the view.',
  'I only stopped to hide for a minute.',
  'Has he said anything about me?',
  'Mind the step. There was a step, for me.',
];

/** What the doppelgänger says when it is glimpsed. */
export const DOUBLE_LINES: readonly string[] = [
  'Don’t mind me. I’m only learning the walk.',
  'Say something. I haven’t got the voice quite yet.',
  'Keep that ticket dry for me.',
  'Is that how we do frightened? With the mouth open?',
  'I’ll be at the gate. Take your time. It’s my time too.',
  'I’ve been doing your signature. Want to see?',
  'You’re wearing it out, you know. I have to have it after.',
  'What was the goose called? In case he asks.',
  'No, carry on. I like to see how not to do it.',
  'Do we take sugar?',
  'I had your dream last night. The one with the headlights.',
  'One of us is a very good likeness.',
  'I’ve started missing Mom. Is that right? Is it supposed to be here, in the throat?',
  'Go left. Or is that what I would say?',
  'Nearly ready. I only need the tired part.',
];

/** Variants of the lines for things that happen to the player. */
export const NARRATION = {
  whispers: [
    'A headache opens behind your eyes like a seed splitting. The rustling has words in it now.',
    'Three keepsakes, and a pain like a root feeling for a drain. The leaves have started using your name.',
    'Your skull is getting crowded. What you took for wind is a great many people being tactful.',
  ],
  followed: [
    'Something follows you.',
    'Something has stopped pretending to go the same way by chance.',
    'Behind you, the humming finds the tune.',
  ],
  lantern: [
    'You warm your hands at the lantern. It is like your mother’s kitchen, you think, for the first time.',
    'The flame leans toward you. For a minute you are only one person.',
    'Someone has trimmed the wick and left a peppermint.',
    'You count your fingers by the light, and get the same answer twice.',
    'Kerosene and warm tin. Your shoulders come down from round your ears.',
    'You remember a Tuesday on which nothing happened. It is wonderful.',
    'A moth lands on your wrist and does not take you for a plant.',
    'The glass is sooty with the breath of everyone who leaned this close.',
    'You say your name to the flame, and it stays said.',
    'For as long as the oil lasts, the corn is only a vegetable.',
    'The heat finds the place where you were frightened, and sits on it like a cat.',
    'A label on the handle says FOR YOU, HON. It has been there for years, and it is true.',
    'You shut your eyes, and the orange comes through like a porch light.',
    'Your hands stop shaking, one and then the other.',
    'It smells of power cuts and card games. You had forgotten being good at rummy.',
  ],
  spared: [
    'Something in sacking throws itself between you and the blades. “Run,” it says, in your voice. Now you are even.',
    'Straw bursts over you. The one you cut down has got its arms round the thing’s knees. “Go on,” it says. “Paid.”',
    'The blow lands on a green coat, and it is not yours. It had been keeping up all this time, just for that.',
  ],
  mauled: [
    'A hand the length of a rake closes on your coat, and the coat tears. It will not miss twice.',
    'The sickles meet in your collar. You drop out of the bottom of your scarf, and it stands there, learning.',
    'It has you, and then it has a sleeve. It smells the sleeve for a long time. Next time it will take the arm.',
  ],
  cache: [
    'The runner reaches a spot it seems to know, kneels, and is gone. It has left something.',
    'The pale one pats the ground, looks at you, and goes out.',
    'Where the runner fell, something has been put by for you.',
  ],
  relic: [
    '{name}, melted into the shape of the fist that held it. The tag says {subject}. It crumbles, and there is a battery where its heart would be.',
    'You have to break two fingers to get it: {name}, grown long and soft, like something left in a cellar. {subject} had hidden a battery inside.',
    '{subject} lets go of {name}. It has been copied so badly that it has veins. You shell it, and find a battery.',
  ],
  lights: [
    'Behind you the bulbs go out, string by string. On another path, others come on.',
    'A switch is thrown somewhere. The way you came is dark, and a new way is not.',
    'The lights shuffle, and deal you another road.',
  ],
  refuge: [
    'It stops at the last row, like a child at the door of a room it was told to keep out of. It will wait in the corn.',
    'Its toes come exactly to the edge of the open ground. It was brought up properly.',
    'It will not come out where its father can see how big it has got.',
  ],
  glimpse: [
    'One of the stalks is much taller than the rest. It turns its head, looks through you, and wades away. It is asleep.',
    'Antlers of dry tassel go by above the corn, at a stroll. It has not noticed you. It is dreaming that it has.',
    'There it stands, with a scrap of your last coat on its fingers. Its eyes are open, but nobody is up yet.',
  ],
  sleepwalk: [
    'Out in the rows, the tall one has begun to walk in its sleep. It is walking this way.',
    'The humming starts up, slow and thick. Even asleep, it does its rounds.',
    'Far off, long legs swing out of bed without waking their owner.',
  ],
  recognised: [
    '“THAT’S THE ONE,” screams the scarecrow in the middle. “THAT’S THE ONE THAT HAD MY MAP.” Far off, the screaming wakes somebody.',
    'It knows your walk. It fills its sack and howls for the Harvester, and the Harvester sits up.',
    '“Back for the lining?” it shrieks, loud enough to raise the dead. It raises the tallest.',
  ],
  foundHiding: [
    'A blade parts the leaves in front of your face. RUN.',
    'It knew where to look. It has done this with you before.',
    '“Found you,” it says, delighted.',
  ],
  seenHiding: [
    'It watched you hide. It is not fooled. RUN.',
    'Too late: it saw where you went.',
    'It is looking straight at your hiding place.',
  ],
  raceStart: [
    '{subject} is crouched on the path, on its mark. It ran this way once, and something is humming at the end. RUN, and get there first.',
    '{subject} looks round, sees you, and bolts along its own last steps. It wants the Weird Thing that it died beside. Beat it there.',
    '“Race you,” says {subject}. It knows the way; it is the way it went. Follow the lights, fast.',
  ],
  raceWon: [
    'You got there first. The runner slows, puts its hands on its knees, and takes the headache for you. It leaves you its toy.',
    'Beaten, it grins with your chipped tooth. This one will cost you nothing, and there is a tin drummer for a prize.',
    'It arrives in time to see your hand close. “Good,” it pants. “Get further.” It pays up: one toy, and no pain.',
  ],
  raceLost: [
    'It snatches the Weird Thing and keeps going, through the wall. It will drop it somewhere dark. Your map shows where.',
    'Too slow. Your last self hugs the prize and fades, to hide it down some short cut. A star bleeds through your map.',
    'It always was the quick one. The humming dwindles off toward an unlit path, and your map knows which.',
  ],
};

/** The captions of a shift. */
export const SHIFT_CAPTIONS = { seen: 'the corn steps across', unseen: 'rows drag' };

/** Each is said when a new player needs it, unless a logged run has heard it. */
export const TIPS = {
  watcher:
    'Something thin, with no face yet, is looking at yours. Stand still and put your flashlight on it, or get away.',
  chase: 'RUN. Put a corner behind you, and then hide. Never while it can see you.',
  hum: 'Something nearby is humming a tune you know. It is a little way off the lights.',
  dusk: 'The light is going. Your flashlight would help, but the glow shows over the corn for a long way.',
  frayed: 'Your name has come loose. There is a lantern at each landmark, and you could do with sitting by one.',
  distortion: 'The rows here have grown in a spiral. They will not keep still.',
  shift: 'The corn pulls up its roots and steps across the path.',
  shadow:
    'It is wading beside you, a few rows off. While it hums, it has not found you. Keep your light off, and do not run.',
  hide: 'It is coming onto your path. Hide in the corn before it sees you, and let it go by.',
  hidden: 'Rootlets feel at your ankles, and your thoughts begin to drain. Come out as soon as its back is turned.',
  search: 'The humming has turned to sniffing. It is going to where it last noticed you. Be somewhere else.',
  toy: 'Throw the drummer over the corn when the tall one is near. It cannot leave a toy alone.',
  pole: 'An empty scarecrow pole. You could hang there at once, and for longer than you could bear the corn.',
  crows:
    'Crows are feeding on the path nearby. Startle them and the whole field will know where you are. Crouch, and creep by.',
  husks: 'Pale, dry husks lie across the way. They will crack like gunshots unless you crouch.',
  eye: 'That sunflower has an eye in it, and it tells the tall one what it sees. Crouch, or pass while it looks away.',
  light: 'It has seen your flashlight on the tassels, and it is coming to look. Put it out.',
  fork: 'The way forks. The bulbs go the long way, under his Eyes. The little flags go straight through the dark.',
  darkness: 'The dark of the short cut wears at your mind. The flashlight would stop that, and show where you are.',
  unlit: 'You have run out of lights. Look up, and steer by what shows above the corn.',
};

/** What Jeri says to a guest who is getting nowhere. `{way}` is true, as the crow flies. */
export const DIRECTIONS: readonly string[] = [
  'Lost, hon? It’s {way} of you. I’ve hung you some fresh lights. Don’t tell the Doctor.',
  'You always get turned round just there. It’s {way}, hon. Look up, I’ve lit it for you.',
  '{way}, sweetheart. Follow my lights. I can’t keep doing this, and I keep doing it.',
  'Oh, hon, no. {way}. I’ve run an extension cord.',
  'That’s the third time past that pumpkin. Try {way}, where I’ve put the bulbs.',
  'I’m not allowed to say {way}. I’m just airing some lights.',
  'Yoo-hoo! {way}! The last one had it by now, not that it’s a contest.',
  'Bless you, you’ve his sense of direction. {way}, along the new string.',
  'Chin up and face {way}. I’ve plugged in the Christmas ones.',
];

/** What Jeri says to a guest who is walking past the Weird Things. */
export const LOST_PROPERTY: readonly string[] = [
  'Some lost property has been spotted to the {way}, hon. I’ve marked your map. The gate takes five.',
  'You’re a little light, hon, and the gate does weigh you. There’s something of yours to the {way}. It’s on your map.',
  'Somebody’s left a keepsake out in the damp, {way} of you. I’ve put a star on your map.',
  'Attention, shoppers: one piece of a childhood, to the {way}. See map.',
  'You walked right by one, hon. {way}. I’ve circled it.',
  'Five for the gate, remember, and you’re behind. Have a look {way}; it’s marked.',
  'I spy something humming, over to the {way}. Check your souvenir map.',
  'Don’t go up to those scales empty-handed, dear. There’s one {way}, where I’ve drawn it.',
];
