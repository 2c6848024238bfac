import { cyclops, ogre, spectre, thief, vampireBat } from './figures.ts';
import { mix, PALETTES } from './palettes.ts';
import type { Picture, PictureState } from './picture-state.ts';
import * as caves from './pictures/caves.ts';
import * as woods from './pictures/forest.ts';
import * as grounds from './pictures/grounds.ts';
import * as indoors from './pictures/indoors.ts';
import * as mines from './pictures/mine.ts';
import * as holy from './pictures/temple.ts';
import * as waters from './pictures/waters.ts';
import { eyes } from './props.ts';
import { between, box, fill, ground, renderSvg, type SvgNodes, times } from './svg.ts';

/** Every picture, by the name that rooms give in `picture`. */
export const PICTURES: Readonly<Record<string, Picture>> = {
  ...caves,
  ...woods,
  ...grounds,
  ...indoors,
  ...mines,
  ...holy,
  ...waters,
};

/** How far the blood moon reddens places that it cannot shine on. */
const INDOOR_MOON_TINT = 0.22;

function getPalette({ palette, outdoors }: Picture, { haunted, bloodMoon }: PictureState): readonly string[] {
  if (outdoors && !haunted) return PALETTES.dusk;
  const red = bloodMoon ? (outdoors ? 1 : INDOOR_MOON_TINT) : 0;
  return PALETTES[palette].map((colour, index) => mix(colour, PALETTES.blood[index]!, red));
}

const drawWatchers = (count: number): SvgNodes =>
  times(count, (index) => eyes(index % 2 ? between(30, 150) : between(650, 770), between(90, 400), between(0.4, 0.9)));

function drawCharacters(state: PictureState): SvgNodes {
  const { sees } = state;
  return [
    sees('troll') && ogre(state),
    sees('cyclops') && cyclops(state),
    sees('bat') && vampireBat(state),
    sees('thief') && thief(),
    times(state.ghosts, (index) => spectre(560 + index * 70, 410 - index * 14, 1.4)),
    state.disturbed && drawWatchers(7),
  ];
}

/** Nothing of the room, and something of the grue. */
function drawDarkness(): SvgNodes {
  const teeth = times(
    11,
    (index) => `M${338 + index * 12} ${292 - (index - 5) ** 2 * 0.9}l6 ${between(12, 24)} 6-${between(12, 20)}z`,
  );
  return [
    ground(10),
    drawWatchers(5),
    fill(box(0, 0, 800, 480), 10, 0.6),
    eyes(404, 220, 3),
    fill(teeth.join(''), 7.2),
  ];
}

/** The picture of a moment, as SVG. */
export function illustrate(state: PictureState): string {
  if (!state.lit) return renderSvg('darkness', PALETTES.stone, drawDarkness);
  const picture = PICTURES[state.picture]!;
  return renderSvg(state.room, getPalette(picture, state), () => [picture.draw(state), drawCharacters(state)]);
}
