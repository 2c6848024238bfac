import '@fontsource/im-fell-english/latin-400.css';
import type { Entity, WorldReader } from '@gloam/core';
import { openRunLog } from '@gloam/haunt';
import { GridDoor, Item, ItemPickedUp, Player } from '@gloam/roguelike';
import { type Appearance, createGridView, GRID_ACTIONS } from '@gloam/roguelike/view';
import { createStage, h, meter, type SceneOf, screenEffects, sheetFile } from '@gloam/stage';
import sprites from './assets/sprites.png';
import { Fighter, game, Hit, items, KINDS, runLog, Stairs } from './game.ts';

const ITEM_FRAMES: Record<string, number> = { potion: 6, scroll: 7, sword: 8, shield: 9, key: 10 };
const GLOWS: Record<string, string> = { hero: '#c8701e', ghost: '#3fbfa2', lich: '#4fb060' };
const floor = { frame: [16, 16, 16, 16, 16, 17, 17, 17, 17, 17, 18, 19] };
const TILES = { floor, wall: { frame: 20 }, wallFace: { frame: [21, 21, 22, 22, 23] } };

export const stage = createStage({
  game,
  title: 'My Game',
  tagline: 'Five floors down, the lich is waiting. So is whatever was left of you last time.',
  theme: { background: '#0b0a12', accent: '#f2b45a', font: 'Georgia, serif', titleFont: '"IM Fell English"' },
  actions: GRID_ACTIONS,
  assets: { sprites: sheetFile(sprites, { width: 16, height: 16 }) },
});

function appearance(world: WorldReader, entity: Entity): Appearance {
  const [fighter, door, item] = [
    world.maybe(entity, Fighter),
    world.maybe(entity, GridDoor),
    world.maybe(entity, Item),
  ];
  const color = fighter && GLOWS[fighter.kind];
  const glow = color ? { glow: 3, color } : {};
  if (fighter) return { frame: KINDS[fighter.kind].frame, health: fighter.hp / KINDS[fighter.kind].hp, ...glow };
  if (door) return { frame: door.open ? 13 : door.key ? 12 : 11 };
  if (item) return { frame: ITEM_FRAMES[item.kind], glow: 0.8, color: '#ffd27a' };
  return { frame: world.peek(entity, Stairs).to > stage.run!.view().depth ? 14 : 15, glow: 1.2, color: '#6fb7ff' };
}

function showDungeon(scene: SceneOf<typeof stage>): void {
  const [heading, health] = [h('strong'), meter({ label: 'Health', max: KINDS.hero.hp })];
  const status = h('div', {}, heading, health.element);
  const view = createGridView(stage, scene, { ...TILES, sheet: stage.assets.sprites, appearance, items, status });
  if (!scene.resumed) view.log('Walk into things to attack, open or climb them.');
  const effects = screenEffects(scene);
  scene.onUpdate(() => heading.replaceChildren(`Floor ${scene.run.view().depth}`));
  scene.onUpdate(() => health.set(scene.run.view().hp));
  scene.onEvent(ItemPickedUp, () =>
    stage.audio.play({ layers: [{ wave: 'sine', pitch: [660, 1320], duration: 0.2 }] }),
  );
  scene.onEvent(Hit, (hit) => {
    const isHero = scene.run.world.has(hit.target, Player);
    view.showText(hit, hit.amount, isHero ? '#ff6b6b' : '#ffe9a8');
    stage.audio.play({ layers: [{ wave: isHero ? 'brown' : 'noise', duration: 0.12, volume: 0.4 }] });
    if (isHero) effects.shake(hit.amount);
  });
}

const log = openRunLog(runLog, stage.document('run-log', ''), stage.toast);
stage.open({
  scene: showDungeon,
  startOptions: () => ({ log: log.read().runs }),
  onEnd: (run) => log.add({ details: { depth: run.view().depth } }),
  ending: ({ outcome }) => ({ title: outcome === 'won' ? 'The lich is dust' : 'The crypt keeps you' }),
});
