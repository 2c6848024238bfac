import { type Figure, scatter } from '@gloam/stage-3d';
import { Group, MathUtils, Vector3 } from 'three';
import { SIDES } from '../models/parts.ts';
import { addPerson, borrowedFace, sackHead, witheredHead } from '../models/person.ts';
import { addCross, addScarecrow as scarecrowModel } from '../models/scarecrow.ts';
import { createSignMesh } from '../models/sign-mesh.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';
import {
  defineFigure,
  defineMesh,
  type FigureFactory,
  getYawToCamera,
  poseCrucified,
  poseStride,
  toWorldPoint,
} from './figure-helpers.ts';

export const doubleFigure = defineFigure((model) => addPerson(model, { head: borrowedFace, coat: 0x2f5a3a }));
export const corpseFigure = defineFigure((model) =>
  addPerson(model, { head: witheredHead, coat: 0x44683f, stuffed: true }),
);
export const sackedFigure = defineFigure((model) => addPerson(model, { head: sackHead }));
export const pole = defineMesh((model) => addCross(model));
const scarecrows = [0x8f3a2c, 0x4a5f7d, 0x8f7a4a].map((cloth) => defineFigure((model) => scarecrowModel(model, cloth)));

/** Puts a person up on the crossbar of a `pole`. */
export function poseOnPole(figure: Figure): Figure {
  figure.position.y = 0.55;
  poseCrucified(figure);
  figure.turn('head', 0.45, 0, 0.35);
  return figure;
}

/** A scarecrow whose head turns only while nobody is looking at it. */
export function createScarecrow(variety: number): { object: Figure; update: () => void } {
  const object = scarecrows[variety % scarecrows.length]!();
  const position = new Vector3();
  object.turn('head', 0.2, 0, 0.3);
  return {
    object,
    update(): void {
      const seen = view.camera.worldToLocal(object.getWorldPosition(position));
      if (seen.z > 0 && seen.length() < 9) object.turn('head', 0.3, getYawToCamera(object), -0.25);
    },
  };
}

/** A wayside scarecrow. After a run that robbed one, its eyes burn, and it thrashes while it screams. */
export const scarecrow: FigureFactory = ({ id }) => {
  const { object: body, update: turnHead } = createScarecrow(id);
  return {
    object: new Group().add(body),
    update({ state }): void {
      turnHead();
      if (!state) return;
      const isScreaming = state === 'screaming';
      const shake = isScreaming ? Math.sin(view.time * 33) : 0;
      const head = body.joint('head');
      body.rotation.z = shake * 0.035;
      body.turn('head', isScreaming ? -0.25 : 0.3, getYawToCamera(body), shake * 0.2);
      head.scale.y = isScreaming ? 1.35 : 1;
      for (const side of SIDES)
        view.sprites.glow(toWorldPoint(head, side * 0.062, 0.25, 0.2), isScreaming ? 0.16 : 0.08, 0xff4a1e, 1.8, 0.3);
      if (isScreaming) view.sprites.glow(toWorldPoint(head, 0, 0.13, 0.2), 0.22, 0xff4a1e, 1.5, 0.3);
      view.atmosphere.lamp(toWorldPoint(head, 0, 0, 0.6), 0xff4a1e, isScreaming ? 5 : 1.8, isScreaming ? 1.6 : 0.7);
    },
  };
};

/** A failed subject on a pole, with its tag. */
export const effigy: FigureFactory = ({ id, label, variant }) => {
  const body = poseOnPole(corpseFigure());
  if (variant === 'holding') {
    body.turn('arm1', -1.05, 0, 0.45);
    body.turn('forearm1', -0.5);
  }
  const text = label.replace(/\s*[·|]\s*|, (?=\d+:)|\. /g, '\n');
  const tag = createSignMesh([
    {
      text,
      size: [0.62, 0.36],
      at: [0, 1.62, 0.17],
      turn: [-0.05, 0, 0.06],
      font: 'Special Elite',
      paper: 0xd2c298,
      glow: 0.15,
    },
  ]);
  return {
    object: new Group().add(pole(), body, tag),
    update({ state }): void {
      if (variant === 'holding')
        view.atmosphere.lamp(toWorldPoint(body, 0, 1.3, 0.9), 0x9fdcff, 3, 0.6 * view.atmosphere.look.stars);
      const beat = Math.floor(view.time * 8);
      const spasm = state === 'twitching' && scatter(beat >> 2, id) > 0.45 ? scatter(beat, id) : 0;
      body.turn(
        'head',
        0.45 - spasm * 0.7,
        spasm > 0 ? MathUtils.clamp(getYawToCamera(body), -1, 1) : 0,
        0.35 - spasm * 0.6,
      );
      for (const side of SIDES) body.turn(`shin${side}`, 0.3 + scatter(beat, side) * spasm * 0.7);
    },
  };
};

const afterimages = once(() =>
  [0.62, 0.22, 0.1].map((opacity) => view.surface({ opacity, tint: 0xa8e0ff, ghostly: true })),
);
const ghostBody = defineFigure((model) => addPerson(model, { head: witheredHead, coat: 0xe4f4ff, glow: 1 }));
export const ghostFigure = (): Figure => ghostBody(afterimages()[0]);

/** A Ghost-Runner: pale, mid-stride, and smeared along its own path. */
export const ghost: FigureFactory = () => {
  const copies = afterimages().map((material) => ghostBody(material));
  const object = new Group().add(...copies);
  return {
    object,
    update({ state, variant }): void {
      const running = state === 'running';
      for (const [index, copy] of copies.entries()) {
        const phase = view.time * 10 - index * 0.9;
        // A racer waits frozen in mid-stride, on its mark.
        const isOnMark = variant === 'racer' && !running;
        poseStride(copy, isOnMark ? 1.2 : phase, running || isOnMark ? 1 : 0.04);
        copy.turn('head', running ? -0.2 : 0.1, running ? 0 : MathUtils.clamp(getYawToCamera(object), -1.5, 1.5));
        copy.position.set(0, running ? Math.abs(Math.sin(phase)) * 0.07 : 0, -index * (running ? 0.45 : 0.06));
      }
      view.atmosphere.lamp(toWorldPoint(object, 0, 1.1, 0), 0x7fc4ff, 3.5, 0.8);
      view.sprites.puff(toWorldPoint(object, 0, 0.3, -0.5), 0.8, 0x7fb0d8, 0.35);
    },
  };
};

/** The doppelgänger stands too still, tips its head, and holds out a hand for the ticket. */
export const double: FigureFactory = () => {
  const body = doubleFigure();
  const object = new Group().add(body);
  return {
    object,
    update({ state }): void {
      body.rotation.y = getYawToCamera(object);
      poseStride(body, 0, 0);
      // It copies the player's nod, badly.
      const nearness = 1 - MathUtils.smoothstep(view.camera.position.distanceTo(object.position), 2, 7);
      const crick = Math.round(Math.sin(view.time * 0.9) * 1.4) * 0.14;
      body.turn('head', 0.12 - view.camera.rotation.x * 0.6, 0, 0.2 + nearness * 0.45 + crick);
      // The nearer it is seen, the less well it holds its shape.
      body.joint('head').scale.set(1.15, 1.15 + nearness * 0.2, 1.15);
      for (const side of SIDES) body.joint(`forearm${side}`).scale.y = 1 + nearness * 0.7;
      const offering = state === 'waiting';
      body.turn('arm-1', offering ? -0.75 : -0.3, 0, offering ? 0 : -0.9);
      body.turn('forearm-1', offering ? -0.7 : 0, 0, offering ? 0 : -1.9 + Math.sin(view.time * 1.6) * 0.25);
      view.atmosphere.lamp(toWorldPoint(body, 0, 1.2, 0.45), 0xcfe0ff, 1.6, 1.2);
    },
  };
};
