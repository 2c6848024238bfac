import type { Cue, ItemId } from './ids.ts';
import type { LandmarkId } from './landmarks.ts';

/** One way to settle a scene. `hint` is shown beforehand, and one of `results` afterwards. */
export interface Choice {
  id: string;
  label: string;
  hint: string;
  results: readonly string[];
  sanity?: number;
  gives?: readonly ItemId[];
  /** Research files needed. */
  files?: number;
}

/** One version of a scene. `gives` is handed over with any choice, in addition to the scene's own item. */
export interface SceneVariant {
  text: string;
  gives?: ItemId;
}

/** A landmark's encounter. Every choice hands over `gives`, so no decision can break the chain to the gate. */
export interface Scene {
  arrivals: readonly string[];
  /** What to do next: on the way here, and once here. */
  objective: string;
  task: string;
  prompt: string;
  /** The item that opens the scene, and what is said to someone without it. */
  needs?: { item: ItemId; otherwise: string };
  gives?: ItemId;
  noise?: { cue: Cue; caption: string };
  variants: readonly SceneVariant[];
  choices: readonly Choice[];
}

/** The scene at each landmark but the entrance. */
export const SCENES = {
  crossroads: {
    arrivals: [
      'Five scarecrows. Four face outward. The one in the middle is wearing your coat.',
      'Four scarecrows keep watch on four paths. A fifth, in green, has been put up so lately that the post is still weeping sap.',
      'The crows lift off a ring of scarecrows, all but those on the middle one. They are not finished with it.',
    ],
    objective: 'Follow the lights to Scarecrow Crossroads, under the crows.',
    task: 'Look at the scarecrow in the middle.',
    prompt: 'Look at the scarecrow',
    gives: 'locker-key',
    variants: [
      {
        text: 'It has your green coat, down to the cider stain you got ten minutes ago. A key marked SHED hangs round its neck, and a map and a tin toy poke out of its pocket. The sacking over its mouth goes in and out. “Down,” it says. “Please.”',
      },
      {
        text: 'This one has been trying to get a hand free, and has worn the wrist down to stalk. The SHED key is on a bootlace at its throat. A map and a tin drummer bulge in its pocket. “I know what you’re thinking,” it says. “I really do. Cut the rope.”',
      },
      {
        text: 'It is asleep, or acting. Someone has buttoned its coat to the chin, hung the SHED key on it like a medal, and stuffed map and toy in after. A battery lies at its feet, and you take that. One eyehole opens. “Oh, good,” it says. “It’s me.”',
        gives: 'battery',
      },
    ],
    choices: [
      {
        id: 'cut-down',
        label: 'Cut it down',
        hint: 'It will lead the Stalker away, and take one blow for you.',
        results: [
          'It weighs exactly what you weigh. It presses the key into your hand and crawls into the rows, keeping pace with you.',
          'It comes down all at once, like wet laundry. “I owe you one,” it says, giving up the key. “I owe me one.” The corn closes behind it.',
          'The rope parts. It stands a moment with its arms still out, then remembers, and hands you the key. You hear it following, one row over.',
        ],
        sanity: 8,
      },
      {
        id: 'rob',
        label: 'Empty its pockets, and leave it',
        hint: 'A map and a toy. It will keep calling the Stalker back.',
        results: [
          'It does not struggle. “That’s all right,” it says. “That’s what I did.”',
          'Its pockets are warm. It watches you work with professional interest. “I’ll be telling the others,” it remarks.',
          'You take it all and avoid the eyeholes. “No, go on,” it says. “I’ll just be here.” The other four have turned their heads.',
        ],
        gives: ['map-fragment', 'toy'],
      },
    ],
  },
  shed: {
    arrivals: [
      'A shed with its stove lit. Through the loft door you can see green coats, baled.',
      'Smoke, a red door, a radio playing to nobody. Sleeves hang out of the loft like tongues.',
      'The Shed has been repainted since you never saw it. A row of boots stands outside, all your size.',
    ],
    objective: 'Take the key to the Equipment Shed, under the smoke.',
    task: 'Go inside the Shed, and unlock the locker.',
    prompt: 'Unlock the locker',
    noise: { cue: 'unlock', caption: 'a padlock drops' },
    needs: { item: 'locker-key', otherwise: 'The locker is padlocked. A tag says: KEY IS ON THE SCARECROW. DALE.' },
    gives: 'shovel',
    variants: [
      {
        text: 'Inside is a shovel, its handle worn to fit your left hand, and a work order: CLEARING, LIFT AND CHECK. Under the bench two batteries feed a wet, pink cable labeled OVERSIGHT. The cable has a pulse.',
      },
      {
        text: 'The locker holds one shovel and a chart of you, marked off in cuts. LIFT NEWEST BED, CLEARING, says the margin. You pocket a tin drummer from the shelf. By your foot a cable as thick as a wrist is nursing at two batteries. It is tagged OVERSIGHT, and it blinks.',
        gives: 'toy',
      },
      {
        text: 'A shovel falls into your hand like a dog that has been waiting. Clay from the Clearing is still wet on it. Behind it, something pink runs up the wall from a pair of batteries and out to every Eye in the field. You can hear it swallowing.',
      },
    ],
    choices: [
      {
        id: 'cut-cable',
        label: 'Put the shovel through the cable',
        hint: 'The Eyes will close for good. The Stalker will wake.',
        results: [
          'Every loudspeaker in the field draws a sharp breath. “That,” says a man’s voice, “was childish.”',
          'It takes three blows, and bleeds sap. All over the field something wet slides shut. “Wake the Harvester,” says the Doctor, thickly.',
          'The cable parts with a sob. “I cannot see you,” the loudspeakers say. “Robin, I cannot see you. Somebody go and look.”',
        ],
      },
      {
        id: 'take-batteries',
        label: 'Take the batteries',
        hint: 'Two spares for the flashlight.',
        results: [
          'You pocket them. The cable shivers, noses across the floor, and plugs itself into the ground.',
          'They come away with a pop, like a thumb from a mouth. The cable gropes about and settles for a potato.',
          'The terminals are sticky. Deprived, the cable sulks along the skirting and bites into the mains.',
        ],
        gives: ['battery', 'battery'],
      },
    ],
  },
  clearing: {
    arrivals: [
      'Open sky, a bonfire of coats, and rows of long mounds with seed packets for headstones. One is fresh.',
      'The corn stands back from a patch of turned earth. The bonfire smells of wet wool. One of the beds is breathing.',
      'Graves, you think, and then see the watering can. Nobody here is being put away. They are being brought on.',
    ],
    objective: 'Take the shovel to the Clearing, under the sparks.',
    task: 'Dig at the fresh mound, in the middle.',
    prompt: 'Dig',
    noise: { cue: 'dig', caption: 'the shovel bites' },
    needs: {
      item: 'shovel',
      otherwise:
        'Something under the mound is knocking. The clay is too hard for hands. There must be a shovel in the Shed.',
    },
    gives: 'code',
    variants: [
      {
        text: 'Two feet down you strike a husk as long as you are. A wrist sticks out, with a hospital band: CAVES TERMINAL 1031-87. The leaves over the face are thin enough to show it dreaming. All round you, the singing has stopped to see what you will do.',
      },
      {
        text: 'The spade rings on nothing and slides into leaves. It is curled on its side down there, knees up, the way you sleep. The band on its ankle says CAVES TERMINAL 1031-87. It has been given a tin drummer to hold, and lets you have it. The Choir leans in.',
        gives: 'toy',
      },
      {
        text: 'It is hardly buried at all. It has been pushing up from below, and has got one finger out into the air. Round the finger is a paper ring: CAVES TERMINAL 1031-87. The husk over its mouth is damp with a word. The singers wait on one long note.',
      },
    ],
    choices: [
      {
        id: 'look',
        label: 'Peel back the husk',
        hint: 'The Watcher will do little to you, and cannot take you.',
        results: [
          'Silk for eyelashes. A chipped tooth, still soft. It is nearly done, and it is next. Somebody has tucked a file in with it, like a bedtime book.',
          'It has your mole, on the wrong side, being corrected as you watch. After this no blank face can frighten you. There is a file under its cheek.',
          'The leaves squeak apart. It looks so rested. You had not known that you were ever going to look like that, or had. It is lying on a file.',
        ],
        sanity: 12,
        gives: ['research-file'],
      },
      {
        id: 'bury',
        label: 'Cover it up gently',
        hint: 'The Choir will help you, and hiding will cost half as much.',
        results: [
          'You pat the earth flat. The singing starts again, lower, and for the first time it is not trying to get you to go anywhere wrong.',
          'You tuck the clay in round its shoulders. The Choir lets out its breath, and every root in the field is a little gentler with you.',
          'You fill the hole and, not knowing what else to do, say good night. A few thousand voices say it back, and mean to be of use.',
        ],
      },
    ],
  },
  bunker: {
    arrivals: [
      'A cave mouth, squared off with concrete. Inside, four tanks glow, and four shapes turn to face you.',
      'Cold air, with a taste of pennies and fertilizer. Green light moves on the rock, the way it does over a swimming pool.',
      'Somebody has put a doormat outside the cave. Within, four sleepers roll over in their jars, all on the same side.',
    ],
    objective: 'Take the code to the Caves, under the green steam.',
    task: 'Go into the cave, and find the terminal.',
    prompt: 'Enter the code',
    noise: { cue: 'unlock', caption: 'the terminal chirps' },
    needs: {
      item: 'code',
      otherwise: 'ENTER SEEDLING NUMBER, says the screen. Taped under it: “On the wristband. Clearing, newest bed.”',
    },
    gives: 'fuse',
    variants: [
      {
        text: 'GOOD EVENING, ROBIN. You did not know that was your name until you read it. The screen lists every planting since 1987, and the last line is blinking, and it is you. A drawer slides out with the gate fuse in it. There is power for one command.',
      },
      {
        text: 'WELCOME BACK, ROBIN, says the screen, then corrects BACK to nothing, then puts it in again. A graph of how far you get climbs slowly to the right. The gate fuse drops into the tray like a candy bar. ONE INSTRUCTION REMAINING. The tanks have gone quiet to listen.',
      },
      {
        text: 'The keys you need are worn blank. HELLO ROBIN. HAVE YOU EATEN. Somebody typed that years ago and set it to wait. In the drawer are the gate fuse, a battery, and a sandwich with the crusts off. The generator will stand one more order.',
        gives: 'battery',
      },
    ],
    choices: [
      {
        id: 'survey',
        label: 'Print the field survey',
        hint: 'Maps the way out, and every Weird Thing.',
        results: [
          'The printer chatters. The survey shows the route you will take. It is dated last spring.',
          'Paper folds out onto the floor, yards of it. Your path is already inked, with a small cross where you will stop to read this.',
          'The print head screams across the page. Every keepsake is marked, and the way out, and in one corner a coffee ring older than you.',
        ],
      },
      {
        id: 'drain',
        label: 'Drain the tanks',
        hint: 'No more Corn Hands or dry husks. It kills what is in the tanks.',
        results: [
          'They put their palms on the glass as the level drops. One of them nods. All over the field, fingers uncurl.',
          'The water goes down with a long, rude noise. They fold up neatly, like deck chairs. Outside, the ground turns soft and lets go.',
          'One of them mouths something as the green sinks past its chin. It may be thanks. The runoff soaks the field, and nothing in it can grip or crackle.',
        ],
        sanity: 8,
      },
      {
        id: 'recall',
        label: 'Broadcast the recall order',
        hint: 'Calls the Stalker off for three minutes.',
        results: [
          'The speakers play an old tape of a man calling a child in for supper. Far away, something nine feet tall drops what it is doing and runs home.',
          '“Ro-bin,” sing the speakers, two notes, from a summer long ago. You have taken three steps before you catch yourself. The tall one does not catch itself.',
          'A screen door bangs on tape, and a young father says it is on the table and getting cold. Huge, glad footsteps go away across the corn.',
        ],
        files: 3,
      },
    ],
  },
  tunnel: {
    arrivals: [
      'A concrete throat. A conveyor runs along one wall, from the direction of the gate, back toward the beds.',
      'Wet concrete, and a belt that carries nothing, carefully. A green button goes by on it.',
      'The tunnel hums in your fillings. Along the wall, at the height of a trailing hand, runs one long polished stripe.',
    ],
    objective: 'Take the fuse to the Service Tunnel, under the red lamp.',
    task: 'Find the fuse box, inside the tunnel.',
    prompt: 'Fit the fuse',
    noise: { cue: 'power', caption: 'a generator turns over' },
    needs: {
      item: 'fuse',
      otherwise: 'The socket marked GATE is empty. A stencil says: FUSES ARE ISSUED AT THE CAVES TERMINAL.',
    },
    variants: [
      {
        text: 'The fuse bites, and far ahead the searchlights come on. The needle swings into the red: the line cannot carry both the gate and the carnival for long. The handle is polished by one hand, many times.',
      },
      {
        text: 'The fuse goes in with a kiss. Somewhere a motor clears its throat, and the gate lamps whiten the sky. A card over the big switch reads GATE OR FUN, NOT BOTH, in Jeri’s round hand. Under that, in yours: both is possible but loud.',
      },
      {
        text: 'Spent fuses lie ankle deep, and a tin drummer among them, which you keep. Yours holds. The meter spins up until it sings, and the insulation starts to smell like toast. Something has to be shed, or else everything has to be given all it wants.',
        gives: 'toy',
      },
    ],
    choices: [
      {
        id: 'blackout',
        label: 'Kill the carnival lights',
        hint: 'No lights to follow, but the Stalker will see half as far.',
        results: [
          'The music winds down like something being sat on. String by string, the field goes out.',
          'The dark comes up the field like a tide. For the first time you can see the stars, and they are in rows.',
          'You lean on the handle until the tune dies. The bulbs tick as they cool. Whatever is out there will have to do it by feel.',
        ],
      },
      {
        id: 'overload',
        label: 'Run everything at once',
        hint: 'Maps the way and keeps the Watcher off. The Stalker will not rest.',
        results: [
          'Every bulb screams white and the calliope doubles its speed. You can see the whole way out. So can everything else.',
          'The field goes up like a birthday cake. Nothing with a blank face could show itself in this. Nothing with ears could stay away.',
          'Glass pops along the rows, and the organ gallops. The road to the gate is lit like an operating table, with you on it.',
        ],
        gives: ['map-fragment'],
      },
    ],
  },
  gate: {
    arrivals: [
      'The Exit Gate. Beyond it, a parking lot, and one car, packed to the roof. Somebody is waiting for you.',
      'White light, a turnstile smell, and morning going on beyond the bars. Your own back is standing there already.',
      'So this is the gate. Your feet knew the last hundred yards by heart. Someone by the scales looks up and smiles your smile.',
    ],
    objective: 'Bring five Weird Things to the Exit Gate, under the searchlights.',
    task: 'Go up to the gate.',
    prompt: 'Lay five Weird Things on the scales',
    noise: { cue: 'unlock', caption: 'the gate groans open' },
    variants: [
      {
        text: 'The scales sink and the gate swings wide. “Robin,” says the loudspeaker, and it is not a doctor’s voice any more. “You don’t have to go.” Beside you stands someone with your face, clean and unafraid, holding out a hand for your ticket. “Only one of us has to stay,” it says.',
      },
      {
        text: 'Five small things, and the needle says they come to one whole child. The bolts draw. “I aired your room,” the loudspeaker says. “That’s all. I only mention it.” The other you has its palm out. “I don’t mind which of us,” it says. “But I’ve never seen the sea.”',
      },
      {
        text: 'The pan goes down and the night opens on its hinges. For once the loudspeaker says nothing; you can hear him not saying it. Your double picks a leaf off your collar. “You look done in,” it says. “Give me the stub, and have a rest. I’ll tell Oregon you said hello.”',
      },
    ],
    choices: [
      {
        id: 'walk-through',
        label: 'Walk through the gate',
        hint: 'The car is right there.',
        results: [
          'You do not turn round.',
          'You put your hands in your pockets, and go.',
          '“Bye, Dad,” you say. It is more than the first one did.',
        ],
      },
      {
        id: 'give-ticket',
        label: 'Give it your ticket',
        hint: 'One of you will get to Oregon.',
        results: [
          'Its fingers are warm. Yours, you notice, are not.',
          'It checks the date, and thanks you by your name.',
          'The stub tears along the dots. So, more quietly, do you.',
        ],
      },
    ],
  },
  'false-exit': {
    arrivals: [
      'A door, standing by itself, with daylight under it. HAD ENOUGH? EARLY EXIT! NO SHAME!',
      'A green sign buzzes over a door with no building. TIRED? it says. NOBODY WOULD BLAME YOU!',
      'EARLY EXIT, says the door. The paint is fresh, and goes right over the scratches.',
    ],
    objective: '',
    task: '',
    prompt: 'Try the door',
    variants: [
      {
        text: 'You can hear traffic behind it, and somebody selling cider. The handle is worn bright. All the footprints lead up to it.',
      },
      {
        text: 'Warm air comes through the keyhole, smelling of hot asphalt and doughnuts. A woman on the other side is calling that the bus is leaving. She calls it again, with the same cough.',
      },
      {
        text: 'There is a mat, and a bell push, and a strip of noon along the sill. You walk round the back and there is only the back. From the front, somebody is jingling your car keys.',
      },
    ],
    choices: [
      {
        id: 'open',
        label: 'Open it',
        hint: 'It says EXIT.',
        results: [
          'A lamp, a tape recorder, and someone in a green coat nailed up at the height of your face. A bell is ringing across the field. There is a battery in the recorder.',
          'A cupboard. In it are a heat lamp, a loop of tape and your own face, rushing forward on a spring. An alarm takes up the joke. You get a battery out of it.',
          'Noon turns out to be a bulb. The crowd turns out to be one person, folded to fit, who has been waiting to scream. You pry a battery from its hand as the bell starts.',
        ],
        sanity: 15,
        gives: ['battery'],
      },
      {
        id: 'knock',
        label: 'Knock',
        hint: 'It pays to be polite.',
        results: [
          'The traffic clicks off. Somebody knocks back, in the rhythm you were about to use next.',
          '“Occupied,” says your voice, after a while. The daylight under the door goes out.',
          'The street noises stop, and rewind. Someone very close to the wood whispers, “Good. Keep walking.”',
        ],
      },
    ],
  },
} as const satisfies Record<Exclude<LandmarkId, 'entrance'>, Scene>;

/** A landmark that has a scene. */
export type SceneId = keyof typeof SCENES;

/** What the gate says to someone who is not ready. */
export const GATE_REFUSALS = {
  power: 'The gate is dead. Its cable runs back toward the Service Tunnel.',
  findings: (short: number): string =>
    `The needle stops short of RIPE. ${short} more to find. Jeri has marked the lost property on your map.`,
};

/** What to do when the gate has power but the scales would fall short. */
export const gatherObjective = (short: number): string =>
  `The gate needs ${short} more Weird Thing${short === 1 ? '' : 's'}. Follow the humming, and look at your map.`;
