import { h, meter, type SceneOf, screenEffects } from '@gloam/stage';
import { createCanvas, createParticles, followSprites, texturesOf } from '@gloam/stage/pixi';
import { Container, Graphics, Sprite, Text, Texture } from 'pixi.js';
import { Caught, GRAVES, Keeper, Position, Wisp, YARD } from './game.ts';
import { stage } from './stage.ts';

const CELL = 48;

function createGlow(radius: number, color: number, alpha: number): Graphics {
  const rings = new Graphics();
  for (let ring = 1; ring <= 14; ring++) rings.circle(0, 0, radius * (ring / 14) ** 2).fill({ color, alpha });
  return rings;
}

export async function buildWispsScene(scene: SceneOf<typeof stage>): Promise<void> {
  const { input, assets, audio } = stage;
  const size = { width: YARD.width * CELL, height: YARD.height * CELL };
  const { root, renderer } = await createCanvas(scene, { ...size, background: '#11162a' });
  const style = { fontFamily: 'Creepster', fontSize: 40, fill: '#8d97c9' };
  root.addChild(new Text({ text: 'The old yard', style, x: size.width / 2, y: 10, anchor: { x: 0.5, y: 0 } }));
  for (const [index, { x, y }] of GRAVES.entries()) {
    const texture = texturesOf(assets.graves)[index % 2];
    root.addChild(
      new Sprite({ texture, x: x * CELL, y: y * CELL, anchor: 0.5, scale: 0.75, angle: (index % 5) * 3 - 6 }),
    );
  }

  // A render texture, whose contents are lost with the WebGL context.
  const wispLight = renderer.generateTexture(createGlow(36, 0x9fe8ff, 0.12));
  const position = (entity: number): { x: number; y: number } => {
    const { x, y } = scene.run.world.peek(entity, Position);
    return { x: x * CELL, y: y * CELL };
  };
  const keepers = followSprites(scene, root, [Keeper], {
    position,
    create() {
      const figure = new Sprite({ texture: Texture.from(assets.keeper), anchor: 0.5, scale: 0.75 });
      return new Container({ children: [createGlow(190, 0xf2b45a, 0.03), figure] });
    },
  });
  const wisps = followSprites(scene, root, [Wisp], {
    position,
    create: () => new Sprite({ texture: wispLight, anchor: 0.5 }),
  });
  const particles = createParticles(scene, root);
  const effects = screenEffects(scene);
  const caught = meter({ label: 'Wisps rung home', max: 13 });
  scene.root.append(h('div', { style: 'position: absolute; top: 1rem; left: 1rem; z-index: 11' }, caught.element));
  effects.set({ vignette: 0.7 });

  scene.onTick(() => {
    const [dx, dy] = [input.axis('left', 'right'), input.axis('up', 'down')];
    const keeper = scene.run.world.peek(scene.run.world.single(Keeper), Keeper);
    if (dx !== keeper.dx || dy !== keeper.dy) scene.send({ type: 'walk', dx, dy });
    if (!input.pressed('ring')) return;
    scene.send({ type: 'ring' });
    audio.play({ sample: assets.bell, caption: 'A handbell rings', reverb: 0.3 });
  });
  scene.onEvent(Caught, ({ x, y }) => {
    particles.burst({ x: x * CELL, y: y * CELL, color: '#9fe8ff' });
    effects.shake(4);
  });
  scene.onUpdate(() => caught.set(scene.run.view().caught));
  Object.assign(window, { drawn: { root, renderer, keepers, wisps, particles } });
}
