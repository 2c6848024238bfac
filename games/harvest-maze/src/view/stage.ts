import { createStage, type SceneOf, toggle } from '@gloam/stage';
import { FIRST_PERSON_ACTIONS, FIRST_PERSON_SETTINGS, FIRST_PERSON_TOUCH, PICTURE_SETTINGS } from '@gloam/stage-3d';
import { game } from '../rules/game.ts';

export const stage = createStage({
  game,
  title: 'Project Harvest',
  tagline: 'Jeri’s Happy Funtime Harvest Cornmaze Experience! Everybody comes back.',
  theme: {
    background: '#0c0806',
    panel: '#1c140e',
    text: '#efe2c2',
    accent: '#f0a63c',
    accentText: '#1c0e04',
    font: '"Special Elite", "Courier New", monospace',
    titleFont: 'Rye, Georgia, serif',
    radius: '3px',
  },
  realTime: true,
  pointerLock: true,
  actions: {
    ...FIRST_PERSON_ACTIONS,
    use: { label: 'Use', bindings: ['KeyE', 'Mouse0', 'PadA'] },
    flashlight: { label: 'Light', bindings: ['KeyF', 'Mouse2', 'PadX'] },
    crouch: { label: 'Crouch', bindings: ['KeyC', 'PadB'] },
    hide: { label: 'Hide', bindings: ['Space', 'PadRB'] },
    throw: { label: 'Throw', bindings: ['KeyG', 'Mouse1', 'PadRT'] },
    map: { label: 'Map', bindings: ['KeyM', 'KeyQ', 'PadY'] },
    journal: { label: 'Journal', bindings: ['KeyJ', 'PadBack'] },
  },
  touch: {
    ...FIRST_PERSON_TOUCH,
    buttons: ['use', 'sprint', 'hide', 'crouch', 'flashlight', 'throw', 'map', 'journal'],
  },
  settings: { ...FIRST_PERSON_SETTINGS, ...PICTURE_SETTINGS, captions: toggle('Captions', true) },
});

export type HarvestScene = SceneOf<typeof stage>;
