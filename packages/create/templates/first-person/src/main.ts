import '@fontsource/im-fell-english/latin-400.css';
import { Brain, pathOverlay, StateChanged } from '@gloam/ai';
import * as maze from '@gloam/maze';
import { Collided, Door, getTransform } from '@gloam/physics';
import { createStage, h, meter } from '@gloam/stage';
import * as s3d from '@gloam/stage-3d';
import { Mesh } from 'three';
import ghoulUrl from './assets/ghoul.glb?url';
import { Brazier, findUsable, game, ghoul, Kindled, Skull } from './game.ts';
import { brazierShape, CELL, doorShape, drawFire, paving, skullShape, torches, wall } from './models.ts';
import * as sounds from './sounds.ts';

const stage = createStage({
  game,
  title: 'My Game',
  tagline: 'Light the four braziers. The ghoul hunts by sight, and follows any noise.',
  theme: { background: '#070b16', accent: '#ffb45e', font: '"IM Fell English"', titleFont: '"IM Fell English"' },
  pointerLock: true,
  actions: {
    ...s3d.FIRST_PERSON_ACTIONS,
    use: { label: 'Use', bindings: ['KeyE', 'PadA'] },
    throw: { label: 'Throw', bindings: ['KeyQ', 'Mouse0', 'PadRT'] },
  },
  touch: { ...s3d.FIRST_PERSON_TOUCH, buttons: ['use', 'throw', 'sprint'] },
  settings: { ...s3d.FIRST_PERSON_SETTINGS, ...s3d.PICTURE_SETTINGS },
  // Your own models, pictures, fonts and sounds go here: see the README.
  assets: { ghoul: s3d.modelFile(ghoulUrl) },
});

/** The clip of ghoul.glb for each state of its behaviour. */
const GHOUL_CLIPS: Record<string, string> = { patrol: 'Walk', search: 'Walk', chase: 'Run', attack: 'Attack' };
const { toScenePoint } = maze.createGridScale(CELL);
let sharedView: s3d.Stage3d | undefined;

stage.open({
  scene(scene) {
    sharedView ??= new s3d.Stage3d().follow(stage.settings);
    const view = sharedView;
    const { run } = scene;
    const root = view.mount(scene).add(view.ground());
    view.atmosphere.flashlight = 0.8;
    const walls = new s3d.MazeView(view, root, {
      cellSize: CELL,
      hasWall: s3d.wallsOf(() => maze.gridOf(run.world)),
      wall: (column, row) => [{ piece: wall }, ...((column + row * 2) % 4 === 0 ? [{ piece: torches }] : [])],
      cell: () => [{ piece: paving }],
    });

    // Each kind of entity declares its object once. `getTransform` adds height and tumbling.
    s3d.followObjects(scene, root, [ghoul.tag], {
      cellSize: CELL,
      create: () => stage.assets.ghoul.create({ height: 2.1 }),
      update: (model, entity, world) => model.play(GHOUL_CLIPS[world.peek(entity, Brain).state] ?? 'Idle'),
    });
    const rigid = { cellSize: CELL, transform: getTransform };
    s3d.followObjects(scene, root, [Door], { ...rigid, create: () => new Mesh(doorShape, view.material) });
    s3d.followObjects(scene, root, [Skull], { ...rigid, create: () => new Mesh(skullShape, view.material) });
    s3d.followObjects(scene, root, [Brazier], { cellSize: CELL, create: () => new Mesh(brazierShape, view.material) });

    const player = new s3d.FirstPerson(view.camera, stage);
    player.heading = maze.headingToCompass(run.view().player.heading);
    player.onIntent(scene, (intent) => scene.send({ type: 'walk', ...intent }));
    scene.onUpdate(() => player.moveTo(toScenePoint(run.view().player)));
    scene.onAction('use', () => findUsable(run.world) !== undefined && scene.send({ type: 'use' }));
    scene.onAction(
      'throw',
      () => run.view().player.skullCount > 0 && scene.send({ type: 'throw', pitch: player.pitch }),
    );

    const emitter = new s3d.Emitter(view.camera, stage.audio.bus('effects'), 5, scene.signal);
    player.onStep = () => stage.audio.play(sounds.footstep);
    scene.onEvent(Kindled, () => stage.audio.play(sounds.roar));
    scene.onEvent(StateChanged, ({ to }) => to === 'chase' && stage.audio.play(sounds.shriek));
    scene.onEvent(Collided, (contact) => {
      if (run.world.has(contact.entity, Skull))
        stage.audio.play(sounds.clatter, { output: emitter.place(toScenePoint(contact)).node });
    });

    const progress = meter({ label: 'Braziers lit', max: run.view().braziers.length });
    const hint = h('p', { style: 'margin: .4rem 0; text-align: center; text-shadow: 0 1px 3px #000' });
    const hudStyle =
      'position: absolute; inset: .8rem 0 auto; width: min(20rem, 60%); margin: auto; font-size: 1.15rem';
    scene.root.append(h('div', { style: hudStyle }, progress.element, hint));
    function showHint(action: 'use' | 'throw', text: string): void {
      hint.textContent = stage.input.device === 'touch' ? text : `${stage.input.label(action)}: ${text}`;
    }

    scene.onFrame((frame) => {
      const state = run.view();
      const getDistance = (point: maze.Point): number => maze.distanceBetween(point, state.player);
      const killer = run.outcome === 'lost' ? state.ghouls.find((point) => getDistance(point) < 0.6) : undefined;
      if (killer) player.turnTo(maze.headingToCompass(maze.headingTo(state.player, killer)), 5, frame.delta);
      player.update(frame);
      walls.update(frame.delta);
      for (const brazier of state.braziers) drawFire(view, toScenePoint(brazier), brazier.lit);
      view.effects.veins = Math.max(0, ...state.ghouls.map((point) => 0.7 - getDistance(point) / 2));
      view.render(frame.delta);

      const usable = findUsable(run.world);
      progress.set(state.braziers.filter(({ lit }) => lit).length);
      if (usable === undefined) showHint('throw', `Throw a skull (${state.player.skullCount} left)`);
      else showHint('use', run.world.has(usable, Skull) ? 'Pick up the skull' : 'Open or close the door');
    });
  },
  ending: ({ outcome }) =>
    outcome === 'won'
      ? { title: 'Four fires', text: 'Somewhere behind you, claws scrabble back under the stones.' }
      : { title: 'Cold hands', text: 'It will have one more skull to play with.' },
});

if (import.meta.env.DEV) {
  const { inspect } = await import('@gloam/stage/inspector');
  inspect(stage, { overlays: [maze.mazeOverlay, pathOverlay] });
}
