export const GRID_STYLES = `
.gloam-grid { position: absolute; inset: 0; overflow: hidden; background: #000; container-type: size;
  user-select: none; -webkit-user-select: none; }
.gloam-grid-map { position: absolute; inset: 0; width: 100%; height: 100%; touch-action: none; }
.gloam-grid-top, .gloam-grid-bottom { position: absolute; display: flex; gap: .5rem 1rem; justify-content: space-between;
  padding: .7rem; pointer-events: none; text-shadow: 0 1px 3px #000, 0 0 8px #000; }
.gloam-grid-top { inset: 0 3.3rem auto 0; align-items: start; }
.gloam-grid-status { width: min(15rem, 50cqw); padding: .45rem .75rem .65rem; border: 1px solid var(--gloam-line);
  border-radius: var(--gloam-radius); background: color-mix(in srgb, var(--gloam-panel) 82%, transparent); }
.gloam-grid-status:empty { visibility: hidden; }
.gloam-grid-minimap { width: min(11rem, 28cqmin); max-height: 30cqh; object-fit: contain; image-rendering: pixelated;
  background: #07070d; border: 1px solid var(--gloam-line); border-radius: calc(var(--gloam-radius) / 2); }
.gloam-grid-bottom { inset: auto 0 0; align-items: end; background: linear-gradient(transparent, #000c); }
.gloam-grid-log { flex: 1; display: flex; flex-direction: column; justify-content: end; height: 6.8em; min-width: 0;
  overflow: hidden; line-height: 1.35; overflow-wrap: anywhere; mask-image: linear-gradient(transparent, #000 45%); }
.gloam-grid-log p { margin: 0; opacity: .62; }
.gloam-grid-log .gloam-grid-recent { opacity: 1; }
.gloam-grid-controls { display: grid; gap: .45rem; justify-items: end; }
.gloam-grid-items, .gloam-grid-buttons { display: flex; flex-wrap: wrap; gap: .35rem; align-items: center; justify-content: end; }
.gloam-grid-buttons > :empty { position: absolute; }
.gloam-grid button { pointer-events: auto; }
.gloam-grid-buttons .gloam-button { padding: .3em .9em; }
.gloam-grid-buttons kbd { margin-left: .6em; font: inherit; font-size: .78em; color: var(--gloam-muted); }
.gloam-grid-items .gloam-button { position: relative; display: grid; place-items: center; width: 3rem; height: 3rem; padding: 0; }
.gloam-grid-items [data-equipped] { border-color: var(--gloam-accent); box-shadow: inset 0 0 .7rem -.2rem var(--gloam-accent); }
.gloam-grid-items :is(kbd, b) { position: absolute; font: 700 .72rem / 1 system-ui, sans-serif; }
.gloam-grid-items kbd { top: .2rem; left: .25rem; color: var(--gloam-muted); }
.gloam-grid-items b { right: .25rem; bottom: .2rem; }
.gloam[data-device=touch] .gloam-grid kbd { display: none; }
.gloam-grid-icon { flex: none; width: 2rem; height: 2rem; image-rendering: pixelated; }
.gloam-grid-row { display: flex; align-items: center; gap: .5rem; padding: .3rem 0; }
.gloam-grid-row > div { flex: 1; }
.gloam-grid-row small { display: block; color: var(--gloam-muted); }
.gloam-grid-row .gloam-button { padding: .3em .7em; }
@container (max-width: 40rem) {
  .gloam-grid-bottom { flex-direction: column; align-items: stretch; }
  .gloam-grid-log { flex: none; height: 5.4em; }
  .gloam-grid-controls { justify-items: stretch; }
  .gloam-grid-items { justify-content: start; }
  .gloam-grid-buttons .gloam-button { flex: 1; }
}`;
