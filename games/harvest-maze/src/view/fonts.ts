import '@fontsource/caveat/latin-400.css';
import '@fontsource/rye/latin-400.css';
import '@fontsource/special-elite/latin-400.css';

/** Signs are painted once, so their typefaces must have arrived first. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(['Rye', 'Special Elite', 'Caveat'].map((name) => document.fonts.load(`16px "${name}"`)));
}
