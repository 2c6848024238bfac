import Phaser from 'phaser';
import * as workload from './workload.ts';

const { VIEW, TILE_SIZE, FRAME_MILLISECONDS, INTERPOLATION_ALPHA } = workload;

/** Builds a scene, and returns its sprites and the work of one frame. */
type SceneBuilder = (scene: Phaser.Scene) => { sprites: { x: number; y: number }[]; update(frame: number): void };

async function startGame(buildScene: SceneBuilder): Promise<workload.Contender> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const config = { ...VIEW, type: Phaser.WEBGL, pixelArt: true, banner: false, audio: { noAudio: true } };
    new Phaser.Game({
      ...config,
      scene: {
        create(this: Phaser.Scene): void {
          resolve(this);
        },
      },
    });
  });
  const { game, textures } = scene;
  // The loop is stopped in a later task, because the frame that created the scene has yet to request the next one.
  await new Promise((resolve) => setTimeout(resolve));
  game.loop.raf.stop();
  const sheet = workload.createSheetCanvas() as unknown as HTMLImageElement;
  textures.addSpriteSheet('sheet', sheet, { frameWidth: TILE_SIZE, frameHeight: TILE_SIZE });
  const { sprites, update } = buildScene(scene);
  let frame = 0;
  return {
    gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl,
    runFrame(): void {
      update(++frame);
      game.step(frame * FRAME_MILLISECONDS, FRAME_MILLISECONDS);
    },
    getPositions: () => sprites.flatMap(({ x, y }) => [x, y]),
  };
}

/** Steps plain objects and interpolates them in a single counted loop, with no ECS. */
function createMovingSprites(
  count: number,
  createSprite: () => Phaser.GameObjects.Image | Phaser.GameObjects.Sprite,
  sortByDepth: boolean,
): ReturnType<SceneBuilder> {
  const movers = workload.createMovers(count);
  const sprites = movers.map(createSprite);
  function update(): void {
    for (let index = 0; index < count; index++) {
      const mover = movers[index]!;
      const sprite = sprites[index]!;
      const { x, y } = mover;
      workload.stepMover(mover);
      sprite.x = x + (mover.x - x) * INTERPOLATION_ALPHA;
      sprite.y = y + (mover.y - y) * INTERPOLATION_ALPHA;
      if (sortByDepth) sprite.depth = sprite.y;
    }
  }
  return { sprites, update };
}

const startImages = (): Promise<workload.Contender> =>
  startGame((scene) => createMovingSprites(20_000, () => scene.add.image(0, 0, 'sheet', 0), false));

export const phaserContenders = {
  'sprites-20k': startImages,
  'follow-sprites-20k': startImages,
  'sprites-2k': () =>
    startGame((scene) => {
      const frames = scene.anims.generateFrameNumbers('sheet');
      scene.anims.create({ key: 'cycle', frames, frameRate: workload.ANIMATION_FPS, repeat: -1 });
      return createMovingSprites(2000, () => scene.add.sprite(0, 0, 'sheet').play('cycle'), true);
    }),
  'tilemap-scroll': () =>
    startGame((scene) => {
      for (const data of workload.createMapLayers()) {
        const map = scene.make.tilemap({ data, tileWidth: TILE_SIZE, tileHeight: TILE_SIZE });
        // The last argument selects TilemapGPULayer, which draws a whole layer as one quad.
        map.createLayer(0, map.addTilesetImage('sheet')!, 0, 0, true);
      }
      function update(frame: number): void {
        const { x, y } = workload.getScroll(frame);
        scene.cameras.main.setScroll(x, y);
      }
      return { sprites: [], update };
    }),
};
