/** Five colours, from the source of the light to the deepest shadow. */
export type Palette = readonly [string, string, string, string, string];

export const PALETTES = {
  night: ['#f4f1da', '#9dbab8', '#476a7e', '#1b2b42', '#05070e'],
  dusk: ['#fff2c8', '#f0b47c', '#9a6a72', '#3b3354', '#0b0a15'],
  wood: ['#f0f4d2', '#96b592', '#40695c', '#173130', '#040a0b'],
  hearth: ['#ffeebe', '#e3a45a', '#8a522f', '#3a211c', '#0c0708'],
  stone: ['#eaf1f0', '#8ea9ba', '#475b7a', '#1f2641', '#06060e'],
  bone: ['#fdf6da', '#c8b585', '#786448', '#342920', '#0a0707'],
  gold: ['#fff4c6', '#e6b75c', '#905c34', '#3d2331', '#0c0610'],
  wraith: ['#eefff2', '#84d9b1', '#2f7f71', '#143541', '#03070c'],
  water: ['#e4f8f3', '#7bbac0', '#2f6782', '#152b49', '#040712'],
  coal: ['#ffe4ac', '#cc8d4b', '#624739', '#26212b', '#060508'],
  violet: ['#f4eaff', '#ab95d1', '#594887', '#261d44', '#07050f'],
  blood: ['#ffc9a0', '#e5523c', '#8d1b28', '#3b0c1c', '#0a0306'],
} as const satisfies Record<string, Palette>;

/** Colours that stay the same in any light. */
export const INKS = { flame: '#ffc65c', gore: '#c4202e', ghost: '#a9ecff', ivory: '#e9e0c6' } as const;

/** A tone of the palette, from 0 (the light) to 10 (the dark), or an ink. */
export type Paint = number | keyof typeof INKS;

export function mix(from: string, to: string, amount: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export function getTone(palette: readonly string[], tone: number): string {
  const at = Math.min(Math.max(tone, 0), 9.999) / 2.5;
  return mix(palette[Math.floor(at)]!, palette[Math.floor(at) + 1]!, at % 1);
}
