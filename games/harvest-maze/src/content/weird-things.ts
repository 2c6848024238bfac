import type { Archetype } from './ids.ts';

/** One of the donor's belongings. Its archetype decides what picking it up does. */
export interface WeirdThing {
  id: string;
  archetype: Archetype;
  name: string;
  /** Variants of its story. */
  texts: readonly string[];
}

/** Every Weird Thing. A run holds at least one of each archetype. */
export const WEIRD_THINGS: readonly WeirdThing[] = [
  {
    id: 'rag-doll',
    archetype: 'doll',
    name: 'a rag doll',
    texts: [
      'A rag doll with a haircut. You have never seen her before. Her name is Mrs. Pruitt, and you did that with the kitchen scissors. Every bulb in the field stutters.',
      'Mrs. Pruitt again, with one button eye sewn on in surgical thread. He did that, the night you had the fever. The bulbs dip, as they did when he ran the kettle.',
      'The doll has been hugged flat by a great many people with the same arms. You find the dent and fit it. All down the row the lights lose their nerve.',
    ],
  },
  {
    id: 'husk-doll',
    archetype: 'doll',
    name: 'a husk doll',
    texts: [
      'A husk doll in a tiny green coat. It is warm. When you squeeze it, something tightens round your ribs, and the lights gasp.',
      'Somebody has made a little you out of leaves, and a littler one for it to hold. You do not unwrap that one. The current sags.',
      'The husk doll’s coat has a cider stain, painted with a single hair. It is still wet. Overhead, the filaments flutter like eyelids.',
    ],
  },
  {
    id: 'tin-music-box',
    archetype: 'music-box',
    name: 'a tin music box',
    texts: [
      'A tin music box with one tooth missing. You hum straight through the gap, as you always have. The rows get up and change partners.',
      'You won this at a fair by crying until the man gave in. The crank turns by itself, and the walls shuffle round to find their seats.',
      'The tin box plays what your mother sang over the dishes, up to the place where the phone rang. The stalks sidestep, embarrassed.',
    ],
  },
  {
    id: 'ballerina-box',
    archetype: 'music-box',
    name: 'a ballerina box',
    texts: [
      'The lid lifts on a lullaby and twenty baby teeth, then twenty more of the same twenty. The corn turns when the dancer turns.',
      'The dancer’s face has been sanded off and redone, better each time. She is nearly you. She pivots, and takes the nearest rows with her.',
      'Under the ballerina is a lock of hair tied with thread. It has put out roots. The spring unwinds, and the paths are dealt again.',
    ],
  },
  {
    id: 'hand-mirror',
    archetype: 'mirror',
    name: 'a hand mirror',
    texts: [
      'Your mother’s hand mirror. Your reflection arrives a moment late, out of breath. Behind it the fog has lifted, and you can see the rows from above.',
      'You breathe on the glass and somebody on the other side wipes it. Over their shoulder is the whole field, quite clear, with a small green dot in it.',
      'The silver has worn through where she held it. You look for her chin in yours and find a node, like a stalk’s. The mist draws back to let you see.',
    ],
  },
  {
    id: 'rear-view',
    archetype: 'mirror',
    name: 'a rear-view mirror',
    texts: [
      'A rear-view mirror, snapped at the stem. In it a man stands at a gate, getting smaller. The air goes as clear as the second before a crash.',
      'A pine-tree freshener still hangs from the mirror. It smells of the first four hundred yards of freedom. For a moment nothing is hidden at all.',
      'Objects in this mirror, it says, are closer than they have ever been able to say. Two unlit headlamps fill it. The haze tears open.',
    ],
  },
  {
    id: 'height-marks',
    archetype: 'symbols',
    name: 'a marked door jamb',
    texts: [
      'A length of door jamb, penciled with heights: R. at 4, R. at 9, R. at 19, R. at 19, R. at 19. Then the marks stop being letters. The path bends without turning.',
      'You stand against the jamb, from habit. A pencil you cannot see scrapes across the top of your head. Straight lines give up.',
      'The highest mark on the door jamb is nine feet from the floor, and says R., STILL. The distance to everything changes.',
    ],
  },
  {
    id: 'slate',
    archetype: 'symbols',
    name: 'a slate of symbols',
    texts: [
      'A slate, covered in the secret alphabet you made up at seven. You can still read it. It says WHICH ONE ARE YOU. The ground leans.',
      'The slate has a sum on it in your own cipher: one, take away one, carry one, carry one, carry one. The horizon slides off true.',
      'You rub the chalk away with your cuff. It comes up again from underneath, like damp. Left and right trade places, and trade back wrong.',
    ],
  },
  {
    id: 'graduation-watch',
    archetype: 'pocket-watch',
    name: 'a pocket watch',
    texts: [
      'A pocket watch, engraved “For Robin, so you are never late home.” It starts ticking. Far off, something very tall stands up.',
      'He wound it for you every morning and set it five minutes fast. It is decades fast now. The lid clicks, and across the field something opens its eyes.',
      'There is a photograph in the lid of the watch, of a man trying to smile. The tick is enormous. Long knees straighten in the corn.',
    ],
  },
  {
    id: 'stopped-watch',
    archetype: 'pocket-watch',
    name: 'a crushed pocket watch',
    texts: [
      'A crushed watch in a coroner’s envelope, stopped at 6:52. Its alarm rings anyway. Something in the corn has been waiting for that bell.',
      'Gravel runs out of the broken watch, more than it could hold. The minute hand trembles toward 6:53. Somebody tall has overslept, and knows it.',
      'The tag reads PERSONAL EFFECTS, and the effect is personal. One last chime shakes loose. It is answered by a yawn like a barn door.',
    ],
  },
];
