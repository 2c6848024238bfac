import { Followers, MazeView } from '@gloam/stage-3d';
import type { Group } from 'three';
import type { FigureView, LandmarkView } from '../../rules/types.ts';
import { createFigure } from '../figures/create-figure.ts';
import { drawBulbString } from '../figures/fixtures.ts';
import { drawFlags } from '../figures/stealth-props.ts';
import { LANDMARK_BUILDERS } from '../landmarks/build-landmark.ts';
import type { Progress } from '../landmarks/define-landmark.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';
import { createLayout, type Field } from './layout.ts';
import { addSkyline } from './skyline.ts';
import { earthTexture } from './textures.ts';

const ground = once(() => view.ground({ map: earthTexture(), tiling: 3.4 }));

/** How far a landmark's furniture reaches from its centre. */
const LANDMARK_RADIUS = 7;

/** Everything in the field that is drawn: shared by the title screen and a run. */
export class Scenery {
  readonly root: Group;
  progress: Progress = { choices: {}, open: undefined };
  readonly #maze: MazeView;
  readonly #figures: Followers<FigureView>;
  readonly #landmarks: Followers<{ id: number; x: number; z: number; name: LandmarkView['id'] }>;
  readonly #moveSkyline: () => void;

  constructor(screen: { root: HTMLElement; signal: AbortSignal }, field: Field) {
    this.root = view.mount(screen).add(ground());
    this.#maze = new MazeView(view, this.root, createLayout(field));
    this.#figures = new Followers(this.root, (figure) => createFigure(figure, this.#maze));
    this.#landmarks = new Followers(this.root, ({ name }) => {
      const { object, update } = LANDMARK_BUILDERS[name]();
      return { object, update: (_, seconds) => update(this.progress, seconds) };
    });
    this.#moveSkyline = addSkyline(this.root);
  }

  /** Call it after the camera has moved. */
  update(
    seconds: number,
    landmarks: readonly Pick<LandmarkView, 'id' | 'x' | 'z'>[],
    figures: readonly FigureView[],
  ): void {
    const { camera, quality } = view;
    const inSight = ({ x, z }: { x: number; z: number }): boolean =>
      Math.hypot(x - camera.position.x, z - camera.position.z) < quality.lodDistances[2] + LANDMARK_RADIUS;
    for (const figure of figures) {
      if (figure.kind === 'lights') drawBulbString(this.#maze, figure);
      if (figure.kind === 'flags') drawFlags(this.#maze, figure);
    }
    this.#maze.update(seconds);
    this.#moveSkyline();
    this.#landmarks.update(
      landmarks.map(({ id, x, z }, index) => ({ id: index, name: id, x, z })).filter(inSight),
      seconds,
    );
    this.#figures.update(figures, seconds);
  }
}
