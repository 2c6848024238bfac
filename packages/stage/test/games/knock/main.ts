import {
  button,
  createStage,
  explain,
  h,
  levels,
  meter,
  refill,
  renderAudio,
  type Song,
  tooltips,
  typewriter,
} from '@gloam/stage';
import { game } from './game.ts';

const query = new URLSearchParams(location.search);
const dirge: Song = { tempo: 90, reverb: 0.3, tracks: [{ instrument: { wave: 'triangle' }, notes: 'A3 - C4+E4 .' }] };
const redrawActions = {
  shortcut: { label: 'Shortcut', bindings: ['KeyR', 'PadA'] },
  notes: { label: 'Notes', bindings: ['KeyN', 'Space', 'PadBack'] },
};
const stage = createStage<typeof game, string>({
  game,
  title: 'Knock',
  actions: { knock: { label: 'Knock', bindings: ['KeyK', 'PadX'] }, ...(query.has('redraw') && redrawActions) },
  touch: query.has('redraw') ? { buttons: ['notes'] } : undefined,
});

if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage));
Object.assign(window, { measureDirge: async () => levels(await renderAudio(dirge, { seconds: 1 })) });
const abandonedKnockCounts: number[] = [];
Object.assign(window, { abandonedKnockCounts });

stage.open({
  notice: query.has('notice') && 'This game has a door in it, and something behind it.',
  describe: (run) => `${run.view().knocks} knocks`,
  onAbandon: (run) => abandonedKnockCounts.push(run.view().knocks),
  ending: () => ({ title: 'It opens', text: 'Nobody is there.' }),
  scene(scene) {
    const knocks = meter({ label: 'Knocks', max: 9 });
    const voice = typewriter(scene);
    const whisper = h('input', { 'aria-label': 'Whisper', value: String(scene.memo ?? '') });
    const knock = (): unknown => scene.send({ type: 'knock' });
    const knocker = explain(button('Knock', knock), { title: 'Knocker', text: 'Cold brass.' });
    scene.root.append(h('div', { style: 'padding: 4rem' }, voice.element, knocks.element, knocker, whisper));
    if (query.has('hand')) {
      const hand = scene.root.appendChild(h('div'));
      scene.onUpdate(() => {
        const left = ['Fist', 'Boot', 'Brow'].slice(scene.run.view().knocks);
        refill(hand, ...left.map((name) => button(name, knock)));
      });
    }
    if (query.has('redraw')) {
      const container = scene.root.appendChild(h('div'));
      scene.onUpdate(() => refill(container, button('Redrawn', knock)));
      scene.onAction('shortcut', () => container.querySelector('button')!.click());
      scene.onAction('notes', () => stage.dialog({ title: 'Notes', closeOn: 'notes' }));
    }
    voice.write('Someone is home.');
    tooltips(scene);
    if (query.has('music')) stage.audio.music(dirge);
    scene.keep(() => whisper.value);
    scene.onAction('knock', knock);
    scene.onUpdate(() => knocks.set(scene.run.view().knocks));
  },
});
