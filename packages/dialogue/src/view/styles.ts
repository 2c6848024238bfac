export const DIALOGUE_STYLES = `
.gloam-dialogue { position: absolute; inset: 0; z-index: 10; display: flex; align-items: end; justify-content: center;
  padding: clamp(.5rem, 3cqmin, 1.6rem); padding-top: 3.8rem; user-select: none; -webkit-user-select: none;
  background: linear-gradient(transparent 45%, color-mix(in srgb, var(--gloam-background) 70%, transparent)); }
.gloam-dialogue[data-replaying] { padding-bottom: 4.6rem; }
.gloam:has(.gloam-dialogue:not([hidden])) .gloam-touch { visibility: hidden; }
.gloam-dialogue-box { --speaker: var(--gloam-accent); display: grid; grid-template-columns: auto 1fr; align-content: start;
  grid-template-rows: auto 1fr auto; width: min(46rem, 100%); max-height: 100%; overflow: hidden auto;
  padding: clamp(.8rem, 3cqmin, 1.3rem); background: color-mix(in srgb, var(--gloam-panel) 95%, transparent);
  border: 1px solid var(--gloam-line); border-top: 2px solid var(--speaker); border-radius: calc(var(--gloam-radius) * 1.4);
  box-shadow: 0 1rem 3rem #000a; animation: gloam-fade .15s, gloam-rise .18s; }
.gloam-dialogue-portrait { grid-area: 1 / 1 / 4; width: clamp(4rem, 18cqmin, 8rem); aspect-ratio: 1; object-fit: cover;
  margin-inline-end: clamp(.8rem, 3cqmin, 1.3rem); border: 1px solid var(--speaker); border-radius: var(--gloam-radius);
  background: radial-gradient(circle at 50% 85%, color-mix(in srgb, var(--speaker) 30%, transparent), var(--gloam-background) 75%); }
.gloam-dialogue-portrait[data-pixelated] { image-rendering: pixelated; }
.gloam-dialogue-speaker { grid-area: 1 / 2; margin-bottom: .25rem; font: 700 1.2rem / 1.2 var(--gloam-title-font); color: var(--speaker); }
.gloam-dialogue .gloam-typewriter { grid-area: 2 / 2; position: relative; font-size: clamp(1rem, 3.2cqmin, 1.2rem); overflow-wrap: anywhere; }
.gloam-dialogue-speaker[hidden] + .gloam-typewriter { font-style: italic; }
.gloam-dialogue-controls { grid-area: 3 / 2; margin-top: .7rem; }
.gloam-dialogue .gloam-menu { gap: .4rem; counter-reset: choice; }
.gloam-dialogue .gloam-menu .gloam-button { padding: .4em .9em; font-size: 1rem; font-weight: 500; letter-spacing: 0; text-align: start; }
.gloam-dialogue .gloam-menu .gloam-button:focus-visible { outline: none; }
.gloam-dialogue [data-item^=choice] { animation: gloam-fade .2s; counter-increment: choice; overflow-wrap: anywhere; }
.gloam[data-device=keyboard] .gloam-dialogue [data-item^=choice]::before { content: counter(choice); margin-inline-end: .8em; opacity: .7; }
.gloam-dialogue .gloam-menu .gloam-button[data-item=continue] { justify-self: end; min-height: 2rem; padding: 0 .4em; border: 0;
  background: none; box-shadow: none; color: var(--gloam-muted); font-size: .88rem; }
.gloam-dialogue [data-item=continue]::after { content: ""; display: inline-block; margin-inline-start: .6em; vertical-align: -.25em;
  border: .36em solid transparent; border-top: .5em solid var(--speaker); animation: gloam-dialogue-pulse .6s infinite alternate; }
.gloam-dialogue[data-typing] [data-item=continue] { opacity: 0; }
@keyframes gloam-dialogue-pulse { to { translate: 0 .2em; } }
[data-reduced-motion] .gloam-dialogue *, [data-reduced-motion] .gloam-dialogue ::after { animation: none !important; }
@media (forced-colors: active) { .gloam-dialogue .gloam-menu .gloam-button:focus-visible { outline: 2px solid; } }
@container (max-width: 32rem) {
  .gloam-dialogue-portrait { grid-row-end: 3; }
  .gloam-dialogue-controls { grid-column: 1 / 3; }
}`;
