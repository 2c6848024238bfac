import { defineComponent, defineGame, defineSystem, type Entity, type WorldReader } from '@gloam/core';
import { createStage, type Scene } from '@gloam/stage';
import { followSprites } from '@gloam/stage/pixi';
import {
  type Atlas,
  createTileLayer,
  createView2d,
  followSpriteBatch,
  getAtlasTextures,
  gridAtlasFile,
  type View2d,
  type WorldPoint,
} from '@gloam/stage-2d';
import { Sprite } from 'pixi.js';
import * as workload from './workload.ts';

const { VIEW, TILE_SIZE, MAP_SIZE, FRAME_MILLISECONDS } = workload;
const Mover = defineComponent('mover', { x: 0, y: 0, velocityX: 0, velocityY: 0 });
const position = (entity: Entity, world: WorldReader): WorldPoint => world.peek(entity, Mover);

type SceneBuilder = (scene: Scene, view: View2d, atlas: Atlas) => ReadonlyMap<Entity, WorldPoint>;

async function startGame(moverCount: number, buildScene: SceneBuilder): Promise<workload.Contender> {
  const game = defineGame({
    name: 'bench',
    components: [Mover],
    systems: [defineSystem({ name: 'move', phase: 'tick', run: (world) => world.each(Mover, workload.stepMover) })],
    start(world): void {
      for (const mover of workload.createMovers(moverCount)) world.spawn(Mover(mover));
    },
    view: () => null,
  });
  const frames = Array.from({ length: workload.FRAME_COUNT }, (_, index) => index);
  const atlas = gridAtlasFile(workload.createSheetCanvas().toDataURL(), {
    width: TILE_SIZE,
    height: TILE_SIZE,
    animations: { cycle: { frames, fps: workload.ANIMATION_FPS } },
  });
  const stage = createStage({ game, title: 'Bench', assets: { atlas } });
  stage.tools.manual = true;
  let view!: View2d;
  let sprites!: ReadonlyMap<Entity, WorldPoint>;
  await stage.open({
    async scene(scene) {
      view = await createView2d(scene, VIEW);
      sprites = buildScene(scene as unknown as Scene, view, stage.assets.atlas);
    },
  });
  await stage.newRun({ seed: 1 });
  stage.tools.frames(1, FRAME_MILLISECONDS * workload.INTERPOLATION_ALPHA);
  return {
    gl: view.canvas.renderer.gl,
    runFrame: () => stage.tools.frames(1, FRAME_MILLISECONDS),
    getPositions: () => [...sprites.values()].flatMap(({ x, y }) => [x, y]),
  };
}

export const gloamContenders = {
  'sprites-20k': () =>
    startGame(20_000, (scene, view, atlas) => followSpriteBatch(scene, view.ground, [Mover], { atlas, position })),
  'follow-sprites-20k': () =>
    startGame(20_000, (scene, view, atlas) =>
      followSprites(scene, view.ground, [Mover], {
        position,
        create: () => new Sprite({ texture: getAtlasTextures(atlas)[0], anchor: 0.5 }),
      }),
    ),
  'sprites-2k': () =>
    startGame(2000, (scene, view, atlas) =>
      followSpriteBatch(scene, view.ground, [Mover], {
        atlas,
        position,
        sortByDepth: true,
        initialize: (sprite) => sprite.play('cycle'),
      }),
    ),
  'tilemap-scroll': () =>
    startGame(0, (scene, view, atlas) => {
      for (const rows of workload.createMapLayers()) {
        createTileLayer(view, {
          atlas,
          columns: MAP_SIZE,
          rows: MAP_SIZE,
          getTile: (column, row) => rows[row]![column],
        });
      }
      scene.onFrame(() => {
        const { x, y } = workload.getScroll(scene.run.tick);
        view.camera.x = x + VIEW.width / 2;
        view.camera.y = y + VIEW.height / 2;
      });
      return new Map();
    }),
};
