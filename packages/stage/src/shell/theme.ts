/** The shell's colours and fonts. Each is a CSS value, also set as a variable: `accentText` is `--gloam-accent-text`. */
export interface Theme {
  background: string;
  panel: string;
  text: string;
  accent: string;
  /** The colour of text on an `accent` background. */
  accentText: string;
  font: string;
  titleFont: string;
  radius: string;
}

const DEFAULT_THEME: Theme = {
  background: '#0d0b16',
  panel: '#1a1628',
  text: '#efe9f7',
  accent: '#f2b45a',
  accentText: '#1b1206',
  font: 'system-ui, sans-serif',
  titleFont: '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif',
  radius: '10px',
};

export function applyTheme(element: HTMLElement, theme: Partial<Theme> = {}): void {
  for (const [name, defaultValue] of Object.entries(DEFAULT_THEME)) {
    const variable = `--gloam-${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    element.style.setProperty(variable, theme[name as keyof Theme] ?? defaultValue);
  }
}
