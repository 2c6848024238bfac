const LAYOUT = `
.gloam { position: relative; width: 100%; height: 100%; overflow: clip; container-type: size; color-scheme: dark;
  background: var(--gloam-background); color: var(--gloam-text); font-family: var(--gloam-font); line-height: 1.45;
  --gloam-muted: color-mix(in srgb, var(--gloam-text) 72%, var(--gloam-panel));
  --gloam-line: color-mix(in srgb, var(--gloam-text) 16%, transparent);
  accent-color: var(--gloam-accent); scrollbar-color: var(--gloam-line) transparent;
  -webkit-tap-highlight-color: transparent; touch-action: manipulation; }
body > .gloam { position: fixed; inset: 0; }
.gloam, .gloam * { box-sizing: border-box; }
.gloam [hidden] { display: none !important; }
.gloam :focus-visible { outline: 2px solid var(--gloam-accent); outline-offset: 2px; }
.gloam-content, .gloam-surface, .gloam-scene, .gloam-backdrop, .gloam-title, .gloam-loading, .gloam-veil {
  position: absolute; inset: 0; }
.gloam-surface, .gloam-backdrop { isolation: isolate; }
.gloam-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@keyframes gloam-fade { from { opacity: 0; } }
@keyframes gloam-rise { from { translate: 0 .6rem; } }
@keyframes gloam-drift { to { translate: 12% 0; } }
[data-reduced-motion] :is(.gloam-title-content, .gloam-dialog, .gloam-toast, .gloam-mist),
[data-reduced-motion] .gloam-mist::after { animation: none; }`;

const BUTTONS = `
.gloam-button { font: inherit; color: inherit; cursor: pointer; min-height: 2.75rem; padding: .5em 1.2em;
  border: 1px solid var(--gloam-line); border-radius: var(--gloam-radius);
  background: color-mix(in srgb, var(--gloam-text) 6%, var(--gloam-panel)); transition: border-color .15s, box-shadow .15s; }
.gloam-button:hover { border-color: var(--gloam-accent); }
.gloam-button:active { translate: 0 1px; }
.gloam-button:disabled { opacity: .5; pointer-events: none; }
.gloam-button small { display: block; font-size: .76em; font-weight: 400; letter-spacing: 0; opacity: .85; }
.gloam-menu { display: grid; gap: .55rem; }
.gloam-menu .gloam-button { font-size: 1.08rem; font-weight: 600; letter-spacing: .02em; }
.gloam-menu .gloam-button:focus, .gloam-actions .gloam-button:focus { color: var(--gloam-accent-text);
  background: var(--gloam-accent); border-color: var(--gloam-accent);
  box-shadow: 0 0 1.6rem color-mix(in srgb, var(--gloam-accent) 35%, transparent); }
.gloam-small { min-height: 2.25rem; padding: .25em .8em; font-size: .88rem; }
.gloam-pause-button { display: none; position: absolute; top: .6rem; right: .6rem; width: 2.75rem; padding: 0;
  background: linear-gradient(currentColor 0 0) 38% 50% / 3px 14px no-repeat,
    linear-gradient(currentColor 0 0) 62% 50% / 3px 14px no-repeat, color-mix(in srgb, var(--gloam-panel) 75%, transparent); }
.gloam[data-screen=playing] .gloam-pause-button { display: block; }`;

const TITLE = `
.gloam-title { display: grid; overflow: hidden auto; padding: clamp(1rem, 5cqmin, 3rem); }
.gloam-title-content { margin: auto; display: grid; justify-items: center; gap: clamp(.6rem, 2.5cqh, 1.3rem);
  max-width: 100%; text-align: center; animation: gloam-fade .6s, gloam-rise .6s; }
.gloam-title .gloam-menu { width: min(19rem, 84cqw); margin-top: clamp(0rem, 2cqh, 1.2rem); }
.gloam-logo { margin: 0; font: 700 clamp(2.2rem, min(11cqw, 14cqh), 6rem) / 1.05 var(--gloam-title-font); text-wrap: balance;
  color: var(--gloam-accent); text-shadow: 0 .04em 0 #0009, 0 0 .7em color-mix(in srgb, var(--gloam-accent) 40%, transparent); }
.gloam-tagline { margin: 0; max-width: 34rem; font-size: 1.12rem; text-wrap: balance; text-shadow: 0 1px 6px var(--gloam-background); }
.gloam-mist { background: radial-gradient(90% 60% at 50% 108%, color-mix(in srgb, var(--gloam-accent) 30%, transparent), transparent),
  linear-gradient(var(--gloam-background), var(--gloam-panel)); }
.gloam-mist::after { content: ""; position: absolute; inset: 35% -20% -10% -30%; opacity: .09;
  background: radial-gradient(28% 16% at 28% 62%, var(--gloam-text), transparent),
    radial-gradient(30% 13% at 72% 46%, var(--gloam-text), transparent),
    radial-gradient(42% 18% at 55% 86%, var(--gloam-text), transparent);
  animation: gloam-drift 18s steps(180) infinite alternate; }
.gloam-loading { display: grid; place-content: center; justify-items: center; gap: 1.4rem; padding: 1rem; text-align: center;
  background: var(--gloam-background); animation: gloam-fade .25s .2s backwards; }
.gloam-loading .gloam-logo { font-size: 2.2rem; }
.gloam progress { width: min(16rem, 70cqw); }
.gloam progress[value] { appearance: none; height: .4rem; border: 0; border-radius: 1rem; overflow: hidden; background: var(--gloam-line); }
.gloam progress[value]::-webkit-progress-bar { background: none; }
.gloam progress[value]::-webkit-progress-value { background: var(--gloam-accent); }
.gloam progress[value]::-moz-progress-bar { background: var(--gloam-accent); }`;

const DIALOGS = `
.gloam-veil { display: flex; padding: clamp(.5rem, 3cqmin, 2rem); animation: gloam-fade .12s;
  background: color-mix(in srgb, var(--gloam-background) 78%, transparent); }
.gloam-veil[inert] { opacity: 0; }
.gloam-dialog { margin: auto; display: flex; flex-direction: column; gap: .9rem; width: min(26rem, 100%); max-height: 100%;
  padding: clamp(.9rem, 4cqmin, 1.6rem); background: var(--gloam-panel); animation: gloam-rise .18s;
  border: 1px solid var(--gloam-line); border-top: 2px solid var(--gloam-accent);
  border-radius: calc(var(--gloam-radius) * 1.4); box-shadow: 0 1.5rem 4rem #000a; }
.gloam .gloam-dialog:focus-visible { outline: none; }
.gloam-wide { width: min(40rem, 100%); }
.gloam-dialog > h2 { margin: 0; font: 700 1.7rem / 1.15 var(--gloam-title-font); color: var(--gloam-accent); text-align: center; }
.gloam-dialog-body { overflow: auto; margin: -.3rem; padding: .3rem; overflow-wrap: anywhere; }
/* A scroll indicator at the bottom edge; the first gradient scrolls with the content and masks it at the end. */
.gloam-wide > .gloam-dialog-body { background: linear-gradient(transparent, var(--gloam-panel) 50%) bottom / 100% 2rem no-repeat local,
  radial-gradient(50% 100% at bottom, color-mix(in srgb, var(--gloam-accent) 40%, transparent), transparent) bottom / 100% .7rem no-repeat; }
.gloam-dialog-body > p { margin: 0 0 .5em; white-space: pre-line; }
.gloam-dialog h3 { margin: 1.3rem 0 .2rem; font-size: .78rem; letter-spacing: .14em; text-transform: uppercase; color: var(--gloam-accent); }
.gloam-dialog section:first-child > h3 { margin-top: 0; }
.gloam-dialog-body > ul { margin: 0; padding-left: 1.2em; }
.gloam-columns { display: grid; gap: 1.3rem 2.6rem; }
@container (min-width: 62rem) {
  .gloam-settings { width: 60rem; }
  .gloam-columns { grid-template-columns: 1fr 1fr; }
}
.gloam-dialog pre { margin: .5rem 0 0; padding: .7rem; white-space: pre-wrap; font-size: .82rem;
  background: var(--gloam-background); border-radius: var(--gloam-radius); }
.gloam-actions { display: flex; flex-wrap: wrap; justify-content: center; gap: .6rem; }
.gloam-row { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem .8rem; min-height: 2.75rem; padding: .3rem 0;
  border-bottom: 1px solid var(--gloam-line); }
.gloam-row:last-child { border: 0; }
.gloam-row > :first-child { flex: 1 1 6rem; }
.gloam-row small { display: block; color: var(--gloam-muted); }
.gloam-row-buttons { display: flex; flex-wrap: wrap; gap: .35rem; justify-content: end; }
.gloam-row input[type=range] { width: min(15rem, 38cqw); height: 1.5rem; margin: 0; }
.gloam-key { min-width: 2.25rem; border-bottom-width: 3px; border-radius: calc(var(--gloam-radius) * .6); }
.gloam-row [data-fleeting] { color: var(--gloam-accent); }
@container (max-width: 32rem) {
  .gloam-row:has(> .gloam-row-buttons > :nth-child(2)) > :first-child { flex-basis: 100%; }
  .gloam-row-buttons { justify-content: start; }
}
.gloam-row-value { width: 2.9em; text-align: right; font-variant-numeric: tabular-nums; color: var(--gloam-muted); }
.gloam-row input[type=checkbox] { appearance: none; width: 2.8rem; height: 1.55rem; margin: 0; border-radius: 1rem; cursor: pointer;
  background: radial-gradient(circle, var(--gloam-text) 48%, transparent 52%) left / 1.55rem no-repeat, var(--gloam-line);
  transition: background-position .15s; }
.gloam-row input[type=checkbox]:checked {
  background: radial-gradient(circle, var(--gloam-accent-text) 48%, transparent 52%) right / 1.55rem no-repeat, var(--gloam-accent); }
@media (forced-colors: active) { .gloam-row input[type=checkbox] { appearance: auto; } }`;

const NOTICES = `
.gloam-toasts, .gloam-captions { position: absolute; inset-inline: .6rem; display: grid; justify-items: center; gap: .4rem;
  pointer-events: none; }
.gloam-toasts { top: .6rem; inset-inline: 3.8rem; }
@container (max-width: 32rem) { .gloam-toasts:has(.gloam-warning) { top: 3.8rem; inset-inline: .6rem; } }
.gloam-captions { bottom: var(--gloam-caption-bottom, 14%); }
.gloam-toast, .gloam-replay { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: .4rem .7rem;
  max-width: 42rem; padding: .5rem 1rem; background: var(--gloam-panel); border: 1px solid var(--gloam-line);
  border-left: 3px solid var(--gloam-accent); border-radius: var(--gloam-radius); box-shadow: 0 .4rem 1.4rem #0008; }
.gloam-toast { animation: gloam-fade .2s; overflow-wrap: anywhere; }
.gloam-toast button { pointer-events: auto; }
.gloam-caption { padding: .15em .6em; border-radius: 4px; background: #000d; color: #fff; font-size: 1.05rem; text-align: center; }
.gloam-replay { position: absolute; inset: auto .6rem .6rem; margin: auto; width: fit-content; }
.gloam-lock-hint { display: none; position: absolute; top: 62%; left: 50%; translate: -50%; pointer-events: none; }
.gloam[data-screen=playing][data-device=keyboard][data-wants-lock] .gloam-lock-hint { display: block; animation: gloam-fade .3s .4s backwards; }`;

export const SHELL_STYLES = LAYOUT + BUTTONS + TITLE + DIALOGS + NOTICES;
