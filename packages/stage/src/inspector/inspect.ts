import type { Game } from '@gloam/core';
import type { Scene } from '../scene/scene.ts';
import { runAndGetThrottleDelay } from '../scene/throttle.ts';
import type { Stage } from '../stage.ts';
import { addStyles, h, isTextField } from '../widgets/dom.ts';
import { createEntitiesPanel } from './entities.ts';
import { createEventsPanel } from './events.ts';
import { createOverlaysPanel, type Overlay } from './overlays.ts';
import type { Panel } from './panel.ts';
import { createSystemsPanel } from './systems.ts';
import { createTimelinePanel } from './timeline.ts';

const STYLES = `
.gloam-inspector { position: fixed; z-index: 1000; inset: 0 0 0 auto; width: min(23rem, 100vw); box-sizing: border-box;
  padding: .5rem .7rem; overflow: auto; background: #11131a; color: #d8dee9; color-scheme: dark; accent-color: #8fd3ff;
  border-left: 1px solid #ffffff22; font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; }
@media (min-width: 50rem) { body:has(> .gloam-inspector:not([hidden])) > .gloam { width: calc(100% - 23rem); } }
.gloam-inspector-bar { display: flex; align-items: center; gap: .4rem; margin: .2rem 0; }
.gloam-inspector > details:first-of-type > summary { margin: 0; padding: 0; border: 0; }
.gloam-inspector > details > summary { margin-top: .5rem; padding-top: .4rem; border-top: 1px solid #ffffff22;
  color: #8fd3ff; font-weight: 700; cursor: pointer; }
.gloam-inspector :is(button, select, input:not([type=range], [type=checkbox])) { box-sizing: border-box; min-width: 0;
  padding: .15rem .4rem; font: inherit; color: inherit; background: #ffffff12; border: 1px solid #ffffff22; border-radius: 3px; }
.gloam-inspector :is(select, input:not([type=checkbox]), canvas) { width: 100%; margin: .1rem 0; }
.gloam-inspector canvas { display: block; max-height: 14rem; object-fit: contain; background: #07080c; }
.gloam-inspector button { cursor: pointer; }
.gloam-inspector fieldset { min-width: 0; margin: .3rem 0; padding: .1rem .5rem .3rem; border: 1px solid #ffffff22; }
.gloam-inspector fieldset label { display: grid; grid-template-columns: 38% 1fr; align-items: center; justify-items: start; }
.gloam-inspector legend { color: #f2b45a; }
.gloam-inspector table { width: 100%; text-align: right; }
.gloam-inspector tr > :first-child { text-align: left; }
.gloam-inspector pre, .gloam-inspector-list { max-height: max(10rem, 20vh); margin: 0; overflow: auto; font: inherit; }
.gloam-inspector [role=alert] { color: #ff9a9a; }`;

const REFRESH_MS = 250;

/** The members of a stage that the inspector depends on. */
export type InspectableStage = Pick<Stage, 'tools' | 'freePointer'> & {
  game: unknown;
  play(run: never): Promise<boolean>;
};

/** Adds the development panel, which the backquote key (left of 1) toggles. */
export function inspect(
  inspectableStage: InspectableStage,
  { overlays = [] }: { overlays?: readonly Overlay[] } = {},
): void {
  const stage = inspectableStage as Stage;
  const game: Game = stage.game;
  addStyles(STYLES);
  const panels: Panel[] = [
    createTimelinePanel(stage),
    ...(overlays.length > 0 ? [createOverlaysPanel(overlays)] : []),
    createEntitiesPanel(game, onEdit),
    createSystemsPanel(),
    createEventsPanel(),
  ];
  const sections = panels.map(({ title, element }) => h('details', { open: true }, h('summary', {}, title), element));
  const placeholder = h('p', {}, 'Start a run to inspect it.');
  // `history.state` persists across the reload that follows a source edit.
  const hidden = !history.state?.gloamInspecting;
  const element = h('aside', { class: 'gloam-inspector', 'aria-label': 'Inspector', hidden }, placeholder, ...sections);
  let currentScene: Scene | undefined;

  function onEdit(scene: Scene): void {
    for (const panel of panels) panel.onEdit?.(scene);
    // Renders the change even in manual mode.
    stage.tools.ticks(0);
  }

  function refresh(): void {
    if (element.hidden) return;
    const scene = currentScene?.signal.aborted ? undefined : currentScene;
    placeholder.hidden = !!scene;
    for (const [index, section] of sections.entries()) {
      section.hidden = !scene;
      if (scene && section.open) panels[index]!.refresh(scene);
    }
  }

  stage.tools.onScene((scene) => {
    currentScene = scene;
    for (const panel of panels) panel.attach?.(scene);
    if (!element.hidden) stage.freePointer(true);
    refresh();
  });
  addEventListener(
    'keydown',
    (event) => {
      if (event.code !== 'Backquote' || (isTextField(event.target) && element.contains(event.target as Node))) return;
      event.preventDefault();
      element.hidden = !element.hidden;
      history.replaceState({ ...history.state, gloamInspecting: !element.hidden }, '');
      stage.freePointer(!element.hidden);
      refresh();
    },
    { capture: true },
  );
  // Key events in the panel must not reach the game.
  element.addEventListener('keydown', (event) => event.stopPropagation());
  for (const type of ['click', 'change']) element.addEventListener(type, refresh);
  const scheduleRefresh = (): unknown =>
    setTimeout(scheduleRefresh, Math.max(REFRESH_MS, runAndGetThrottleDelay(refresh)));
  document.body.append(element);
  scheduleRefresh();
}
