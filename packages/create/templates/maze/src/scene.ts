import type { Entity } from '@gloam/core';
import {
  centreOf,
  distanceBetween,
  fogOf,
  MazeShifted,
  NORTH,
  neighbour,
  opposite,
  type Point,
  Position,
  WEST,
} from '@gloam/maze';
import { h, meter, type SceneOf, type Sound, screenEffects } from '@gloam/stage';
import { createCanvas, createParticles, followSprites, texturesOf } from '@gloam/stage/pixi';
import { Container, Sprite, type SpriteOptions } from 'pixi.js';
import { GATE, Gathered, Ghost, Hero, Pumpkin, SIZE } from './game.ts';
import type { stage } from './main.ts';

const CELL = 96;
/** The frames of assets/sprites.svg, in order. */
const FRAMES = ['hero', 'ghost', 'pumpkin', 'gate', 'hedge', 'path', 'mist', 'glow'] as const;
const rustle: Sound = {
  caption: 'The hedges move',
  layers: [{ wave: 'brown', attack: 0.3, duration: 1, volume: 0.5 }],
};

export async function showGarden(scene: SceneOf<typeof stage>, { assets, audio, input }: typeof stage): Promise<void> {
  const { world } = scene.run;
  const size = { width: (SIZE.width + 1) * CELL, height: (SIZE.height + 1.4) * CELL };
  const { root } = await createCanvas(scene, { ...size, background: '#0a0e1c' });
  const addLayer = (): Container => root.addChild(new Container({ x: CELL / 2, y: CELL * 0.9 }));
  const [ground, mist, hedges, actors] = [addLayer(), addLayer(), addLayer(), addLayer()];
  const createSprite = (frame: (typeof FRAMES)[number], options?: SpriteOptions): Sprite =>
    new Sprite({ texture: texturesOf(assets.sprites)[FRAMES.indexOf(frame)], anchor: 0.5, scale: 0.5, ...options });
  const createGlow = (tint: string, scale: number): Sprite => createSprite('glow', { tint, scale, blendMode: 'add' });
  const toPixels = ({ x, y }: Point): Point => ({ x: x * CELL, y: y * CELL });
  const getPosition = (entity: Entity): Point => world.peek(entity, Position);
  const getFogState = ({ x, y }: Point): string => fogOf(world).state(x, y);

  /** Fades a sprite in and out as `isShown` changes, and lights it while the lantern reaches one of `cells`. */
  function addLighting(view: Sprite, cells: Point[], isShown: () => boolean): void {
    let light = 0;
    view.alpha = Number(isShown());
    scene.onFrame(({ delta }) => {
      const distance = distanceBetween(toPixels(getPosition(world.single(Hero))), view) / CELL;
      const targetLight = cells.some((cell) => getFogState(cell) === 'visible') ? Math.max(0.3, 1.1 - distance / 4) : 0;
      light += (Math.min(1, targetLight) - light) * Math.min(1, delta * 8);
      view.alpha += (Number(isShown()) - view.alpha) * Math.min(1, delta * 5);
      view.tint = [0.26 + light * 0.74, 0.33 + light * 0.6, 0.62 + light * 0.15];
      view.visible = view.alpha > 0.01;
    });
  }

  for (let y = 0; y <= SIZE.height; y++) {
    for (let x = 0; x <= SIZE.width; x++) {
      const cell = { x, y };
      for (const side of [NORTH, WEST] as const) {
        const adjacentCell = neighbour(cell, side);
        const position = toPixels(side === NORTH ? { x: x + 0.5, y } : { x, y: y + 0.5 });
        const hedge = hedges.addChild(createSprite('hedge', { position, scale: 0.66, angle: side === NORTH ? 0 : 90 }));
        // The fog stores each wall as last seen, which may differ from the current grid.
        const isWall = ({ x, y }: Point, side: number): boolean =>
          getFogState({ x, y }) !== 'unseen' && !(fogOf(world).openSides(x, y) & side);
        addLighting(hedge, [cell, adjacentCell], () => isWall(cell, side) || isWall(adjacentCell, opposite(side)));
      }
      if (x === SIZE.width || y === SIZE.height) continue;
      const transform = { position: toPixels(centreOf(cell)), angle: ((x * 7 + y * y * 5) % 4) * 90 };
      addLighting(
        ground.addChild(createSprite('path', { ...transform, scale: 0.52 })),
        [cell],
        () => getFogState(cell) !== 'unseen',
      );
      const cloud = mist.addChild(createSprite('mist', { ...transform, scale: 1.1 }));
      addLighting(cloud, [], () => getFogState(cell) === 'unseen');
      scene.onFrame(({ delta }) => (cloud.angle += scene.comfort.reducedMotion ? 0 : delta * (((x + y) % 3) * 8 - 6)));
    }
  }

  const gateGlow = createGlow('#7dffc4', 1.6);
  actors.addChild(
    new Container({ position: toPixels(centreOf(GATE)), children: [gateGlow, createSprite('gate', { scale: 0.62 })] }),
  );
  const position = (entity: Entity): Point => toPixels(getPosition(entity));
  const createGroup = (...children: Sprite[]): Container => new Container({ children });
  followSprites(scene, actors, [Pumpkin], {
    position,
    create: () => createGroup(createGlow('#ff7a1a', 1.2), createSprite('pumpkin')),
  });
  followSprites(scene, actors, [Hero], {
    position,
    create: () => createGroup(createGlow('#b8742a', 2.2), createSprite('hero')),
    update(view, hero) {
      view.scale.x = world.peek(hero, Hero).dx || view.scale.x;
      view.angle = Math.sin((getPosition(hero).x + getPosition(hero).y) * Math.PI * 2) * 6;
    },
  });
  followSprites(scene, actors, [Ghost], {
    position,
    create: () => Object.assign(createGroup(createGlow('#4fb4ff', 1.5), createSprite('ghost')), { alpha: 0 }),
    update(view, ghost) {
      view.alpha += ((getFogState(getPosition(ghost)) === 'visible' ? 1 : 0.1) - view.alpha) / 8;
      view.pivot.y = 6 + Math.sin(world.tick / 15) * 4;
    },
  });

  const [particles, effects] = [createParticles(scene, actors), screenEffects(scene)];
  const pumpkinMeter = meter({ label: 'Pumpkins', max: scene.run.view().pumpkins });
  scene.root.append(
    h('div', { style: 'position: absolute; inset: .6rem 38% auto; font-size: 1.2rem' }, pumpkinMeter.element),
  );
  scene.onUpdate(() => {
    const { gathered, pumpkins } = scene.run.view();
    pumpkinMeter.set(gathered);
    gateGlow.visible = gathered === pumpkins;
  });
  scene.onEvent(Gathered, (cell) => {
    particles.burst({ ...toPixels(centreOf(cell)), color: ['#ffa63d', '#fff0b0'], count: 40 });
    audio.play({ sample: assets.chime, caption: 'A chime rings out', reverb: 0.4 });
  });
  scene.onEvent(MazeShifted, () => {
    effects.shake(3);
    audio.play(rustle);
  });
  scene.onTick(() => {
    const [dx, dy] = [Math.round(input.axis('left', 'right')), Math.round(input.axis('up', 'down'))];
    const hero = world.peek(world.single(Hero), Hero);
    if (dx !== hero.dx || dy !== hero.dy) scene.send({ type: 'steer', dx, dy });
  });
}
