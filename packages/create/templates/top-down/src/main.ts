import '@fontsource/im-fell-english/latin-400.css';
import { isDialogueOpen } from '@gloam/dialogue';
import { createDialogueBox } from '@gloam/dialogue/view';
import { SpawnedFrom } from '@gloam/level';
import { getSightGrid, LightSource, Position } from '@gloam/maze';
import { Body } from '@gloam/physics';
import { createStage, createTransition, h, meter, type SceneOf, type Sound } from '@gloam/stage';
import { followSprites } from '@gloam/stage/pixi';
import * as s2d from '@gloam/stage-2d';
import portrait from './assets/sexton.png';
import spriteData from './assets/sprites.json';
import spritesUrl from './assets/sprites.png';
import { game, Hero, levels, Touched } from './game.ts';

const stage = createStage({
  game,
  title: 'My Game',
  tagline: 'Ring the bell beneath the churchyard. The dark frays your mind, and the light gives you away.',
  theme: { background: '#14121f', accent: '#ffd75e', font: '"IM Fell English"', titleFont: '"IM Fell English"' },
  actions: { ...s2d.TOP_DOWN_ACTIONS, flashlight: { label: 'Light', bindings: ['KeyF', 'PadX'] } },
  touch: { ...s2d.TOP_DOWN_TOUCH, buttons: ['flashlight'] },
  assets: { sprites: s2d.atlasFile(spritesUrl, spriteData), tiles: s2d.levelImageFiles(levels.levels) },
});
const { assets, audio, input } = stage;
const CELL = 16;
const growl: Sound = { caption: 'Wet breathing', layers: [{ wave: 'brown', tremolo: { rate: 0.8, depth: 1 } }] };
const chime: Sound = { caption: 'Metal rings', reverb: 0.5, layers: [{ wave: 'sine', pitch: 'E5', duration: 1.5 }] };

async function showLevel(scene: SceneOf<typeof stage>): Promise<void> {
  const { world } = scene.run;
  const view = await s2d.createView2d(scene, { width: 240, height: 160, expand: true, pixelPerfect: true });
  const lighting = s2d.createLighting(view, { grid: () => getSightGrid(world), cellSize: CELL });
  const sounds = s2d.createPositionalAudio(scene, audio, { listener: view.camera, range: 12 * CELL });
  const transition = createTransition(scene, { type: 'iris' });
  const getDrawn = s2d.followLevel(scene, view, levels, { images: assets.tiles, onChange: () => transition.reveal() });
  scene.onUpdate(() => (lighting.ambient = String(getDrawn().level.properties.ambient ?? '#14162b')));
  createDialogueBox(scene, { speakers: { Sexton: { portrait, color: '#a9e2ea' } } });

  const sprites = followSprites(scene, view.actors, [SpawnedFrom, Position], {
    position: (entity) => world.peek(entity, Position),
    cellSize: CELL,
    create(entity) {
      const { className } = world.peek(entity, SpawnedFrom);
      const sprite = new s2d.AtlasSprite(scene, assets.sprites, { anchor: { x: 0.5, y: 2 / 3 } });
      // Each class plays the Aseprite tag of the same name.
      if (assets.sprites.animations.has(className)) sprite.play(className);
      else sprite.visible = className === 'Hero';
      if (className === 'Candle') lighting.addLight({ follow: sprite, radius: 72, color: '#ffa347', flicker: 0.2 });
      if (className === 'Sexton') lighting.addLight({ follow: sprite, radius: 40, color: '#7fd8ff' });
      if (className === 'Crate' || className === 'Door') lighting.addOccluder(sprite, { width: 14, height: 14 });
      if (className === 'Ghoul') lighting.addLight({ follow: sprite, y: -4, radius: 26, color: '#ff3030' });
      if (className === 'Ghoul') sounds.loop(growl, sprite);
      return sprite;
    },
    update(sprite, entity) {
      const { heading } = world.peek(entity, Position);
      if (sprite.animation !== 'Crate') sprite.scale.x = Math.cos(heading) < -0.1 ? -1 : 1;
      if (!world.has(entity, Hero)) return;
      const { velocityX, velocityY } = world.peek(entity, Body);
      const side = Math.abs(Math.sin(heading)) < 0.8 ? 'side' : Math.sin(heading) < 0 ? 'up' : 'down';
      sprite.play(`${velocityX || velocityY ? 'walk' : 'idle'}-${side}`);
    },
  });

  const hero = world.single(Hero);
  const [follow, { radius, halfAngle }] = [sprites.get(hero), world.peek(hero, LightSource)];
  const beam = lighting.addLight({ follow, radius: radius * CELL, spread: 2.4 * halfAngle, color: '#fff3d0' });
  lighting.addLight({ follow, y: -3, radius: 32, intensity: 0.8 });
  view.camera.follow(follow, { deadZone: { width: 24, height: 16 } });
  const sanityMeter = meter({ label: 'Sanity', max: 100 });
  scene.root.append(h('div', { style: 'position: absolute; top: .8rem; left: 1rem' }, sanityMeter.element));
  scene.onFrame(({ delta }) => {
    const turn = world.peek(hero, Position).heading - beam.angle;
    beam.angle += Math.atan2(Math.sin(turn), Math.cos(turn)) * Math.min(1, 14 * delta);
    beam.intensity = world.peek(hero, LightSource).on ? 1.3 : 0;
    sanityMeter.set(scene.run.view().sanity);
  });
  scene.onEvent(Touched, ({ className }) => {
    if (className === 'Key' || className === 'Bell') audio.play(chime);
    if (className === 'Door') stage.toast(scene.run.view().hasKey ? 'The key turns.' : 'Locked.');
  });

  let previous = { x: Number.NaN, y: Number.NaN };
  scene.onAction('flashlight', () => scene.send({ type: 'flashlight' }));
  scene.onTick(() => {
    const [x, y] = isDialogueOpen(world) ? [0, 0] : [input.axis('left', 'right'), input.axis('up', 'down')];
    if (x !== previous.x || y !== previous.y) scene.send({ type: 'walk', x, y });
    previous = { x, y };
  });
}

const ENDINGS = {
  won: { title: 'The bell tolls', text: 'All through the churchyard, the dead turn over and sleep.' },
  caught: { title: 'Cold hands', text: 'It sees a light from far off. Try the dark.' },
  mad: { title: 'Too long in the dark', text: 'Candles steady the mind, and so does your flashlight.' },
};
stage.open({ scene: showLevel, ending: (run) => ENDINGS[run.outcome as 'won'] });
if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage));
