import './styles/play.css';
import { gridOf } from '@gloam/maze';
import { FirstPerson, wallsOf } from '@gloam/stage-3d';
import { createHud } from '@gloam/stage-3d/hud';
import { inDistortion, landmarkAt } from '../rules/field/sites.ts';
import { figuresNear, landmarksOf } from '../rules/overview.ts';
import { createSteering } from '../rules/player/steering.ts';
import { status } from '../rules/status.ts';
import { createEffectsUpdater } from './effects-updater.ts';
import { showCloseUps } from './endings/close-ups.ts';
import { playEnding } from './endings/ending.ts';
import { Scenery } from './field/scenery.ts';
import { createHideoutView } from './hideout-view.ts';
import { addGauges } from './hud/gauges.ts';
import { addMap } from './hud/map.ts';
import { showMessages } from './hud/messages.ts';
import { bindPapers } from './hud/papers.ts';
import { showPrompts } from './hud/prompts.ts';
import { showStance } from './hud/stance.ts';
import { drawBeacon } from './landmarks/beacons.ts';
import { prewarmShaders } from './prewarm-shaders.ts';
import { playSoundscape } from './sound/soundscape.ts';
import { type HarvestScene, stage } from './stage.ts';
import { view } from './view.ts';
import type { ViewContext } from './view-context.ts';

function bindControls({ scene, player, getStatus }: ViewContext): void {
  const steering = createSteering();
  const { run } = scene;
  scene.onTick(() =>
    steering({ world: run.world, outcome: run.outcome, tick: run.tick, send: scene.send }, player.intent()),
  );
  scene.onAction('use', () => getStatus().prompt && scene.send({ type: 'interact' }));
  scene.onAction('flashlight', () => scene.send({ type: 'flashlight', on: !getStatus().flashlight }));
  scene.onAction('crouch', () => scene.send({ type: 'crouch', on: !getStatus().player.crouching }));
  scene.onAction('hide', () => scene.send({ type: 'hide' }));
  scene.onAction('throw', () => scene.send({ type: 'throw' }));
  // Hiding moves the body at once, so the camera glides to its anchor from the last position outside.
  let feet = getStatus().player;
  scene.onUpdate(() => {
    if (!getStatus().hideout) feet = getStatus().player;
    player.moveTo(feet);
  });
  // In a replay the recording turns the head.
  if (scene.replaying) scene.onFrame(({ delta }) => player.turnTo(getStatus().player.heading, 0, delta));
}

/** Builds the view of one run. */
export async function createPlayScene(scene: HarvestScene): Promise<void> {
  const hud = await createHud(scene);
  if (scene.signal.aborted) return;
  const { run } = scene;
  // Asked for each wall on each frame, so it is looked up once a tick.
  let grid = gridOf(run.world);
  const scenery = new Scenery(scene, {
    hasWall: wallsOf(() => grid),
    distorted: (column, row) => inDistortion(run.world, column, row),
    reserved: (column, row) => landmarkAt(run.world, { x: column + 0.5, y: row + 0.5 }) !== null,
  });
  prewarmShaders();
  const player = new FirstPerson(view.camera, stage);
  let latestStatus = status(run.world);
  let latestView = run.view();
  scene.onUpdate((events) => {
    latestStatus = status(run.world);
    grid = gridOf(run.world);
    if (events.length > 0) latestView = run.view();
  });
  const context: ViewContext = {
    scene,
    player,
    root: scenery.root,
    getStatus: () => latestStatus,
    getView: () => latestView,
  };
  // Placed at once: the first captions say where sounds are, and a save may open straight onto its ending.
  player.heading = latestStatus.player.heading;
  player.moveTo(latestStatus.player);
  player.update({ delta: 0, alpha: 1 });
  const landmarks = landmarksOf(run.world);
  const updateEffects = createEffectsUpdater(context);
  const updateHideout = createHideoutView(context);
  const updateCloseUps = showCloseUps(context);
  const updateEnding = playEnding(context);

  bindControls(context);
  addGauges(context, hud);
  addMap(context, hud);
  bindPapers(context, showMessages(context));
  showPrompts(context);
  showStance(context);
  playSoundscape(context);

  scene.onFrame((frame) => {
    if (!run.outcome) player.update(frame);
    updateEffects(frame.delta);
    updateHideout(frame.delta);
    updateEnding(frame.delta);
    view.camera.updateMatrixWorld();
    updateCloseUps(frame.delta);
    scenery.progress = { choices: latestView.choices, open: latestStatus.scene?.id };
    // An ending brings its own actors.
    const figures = figuresNear(run.world, view.quality.lodDistances[2]).filter(
      ({ kind }) => !run.outcome || !['stalker', 'watcher', 'double'].includes(kind),
    );
    scenery.update(frame.delta, landmarks, figures);
    for (const landmark of landmarks) drawBeacon(landmark, landmark.id === latestStatus.next);
    view.render(frame.delta);
  });
}
