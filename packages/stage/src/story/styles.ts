const LAYOUT_STYLES = `
.story { position: absolute; inset: 0; container: story / size; --story-gutter: max(1rem, (100% - 40rem) / 2); }
.story-grid { position: relative; height: 100%; display: grid;
  grid-template: "place" auto "status" auto "tools" auto "reader" minmax(0, 1fr) / minmax(0, 1fr); }
.story-place { grid-area: place; position: relative; overflow: clip; display: grid; align-items: end; }
.story[data-pictured] .story-place { height: min(23cqh, 50cqw); }
.story[data-pictured] .story-place > :first-child { position: absolute; inset: 0; width: 100%; height: 100%; }
.story-place h1 { position: relative; margin: 0; padding: .5rem 1rem; font: 400 1.3rem / 1.1 var(--gloam-title-font); }
.story[data-pictured] h1 { padding-top: 1.6rem; background: linear-gradient(transparent, #000b); text-shadow: 0 1px 6px #000; }
.story-status { grid-area: status; padding: .4rem 1rem; }
.story-status > p { margin: 0; color: var(--gloam-muted); }
.story-tools { grid-area: tools; display: flex; justify-content: space-between; overflow-x: auto; padding: 0 .4rem;
  border-block: 1px solid var(--gloam-line); scrollbar-width: none; }
.story-panels { display: contents; }
.story-reader { grid-area: reader; display: flex; flex-direction: column; min-height: 0; }
.story-map, .story-pack { display: none; }
.story-pack[data-open] { display: block; grid-area: reader; align-self: start; z-index: 2; max-height: 60%;
  background: var(--gloam-panel); border-bottom: 1px solid var(--gloam-line); box-shadow: 0 .8rem 1.6rem #000a; }
@container story (max-width: 38.99rem) and (max-height: 28rem) {
  .story[data-pictured] .story-place { height: 2.4rem; }
  .story[data-pictured] h1 { padding-top: .5rem; }
  .story-status { display: none; }
  /* While the on-screen keyboard is open, the transcript takes all the remaining height. */
  @media (pointer: coarse) { .story:has(input:focus) :is(.story-place, .story-tools) { display: none; } }
}
@container story (min-width: 39rem) {
  .story-grid { grid-template: "place tools" auto "place reader" auto "status reader" auto "panels reader" minmax(0, 1fr)
    / 20rem minmax(0, 1fr); }
  .story[data-pictured] .story-grid { grid-template-columns: 46% minmax(0, 1fr); grid-template-rows: auto auto auto minmax(0, 1fr); }
  .story-grid::before { content: ""; grid-area: 1 / 1 / -1 / 2; background: var(--gloam-panel); box-shadow: 1px 0 var(--gloam-line); }
  .story[data-pictured] .story-place { height: min(52cqh, 29cqw); }
  .story-place h1 { font-size: clamp(1.3rem, 2.2cqw, 2.4rem); padding-block: .8rem .6rem; }
  .story-tools { justify-content: end; height: 2.75rem; border-top: 0; }
  .story-reader { contain: size; }
}
@container story (min-width: 39rem) and (min-height: 30rem) {
  .story-tools [data-item=items] { display: none; }
  .story-panels { grid-area: panels; display: grid; grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr); }
  .story[data-pictured] .story-panels { grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr); }
  .story-map { display: block; }
  .story .story-pack { display: block; grid-area: auto; align-self: auto; max-height: none; background: none; box-shadow: none; }
  .story-panels > * { border-top: 1px solid var(--gloam-line); }
}`;

const TEXT_STYLES = `
.story-log { position: relative; flex: 1; min-height: 0; overflow: hidden auto; padding: 1rem var(--story-gutter) .6rem;
  font-size: var(--story-text-size, 1.08rem); line-height: 1.5; overflow-wrap: anywhere; contain: strict; }
/* Overflow indicator, shown while there is content below the viewport. */
.story-log[data-more] { background: radial-gradient(50% 100% at bottom, color-mix(in srgb, var(--gloam-accent) 55%, transparent), transparent)
  bottom / 100% .9rem no-repeat; }
.gloam .story-log:focus-visible { outline-offset: -2px; }
.story-log p { margin: 0 0 .6em; white-space: pre-wrap; text-wrap: pretty; }
.story-exchange { display: flow-root; }
.story-exchange:not([data-fresh]) { color: var(--gloam-muted); }
.story-title { margin: .5em 0 .2em; font: 400 1.3em / 1.2 var(--gloam-title-font); color: var(--gloam-accent); }
.story-log .story-line { margin: .7em 0 .3em; font-style: italic; color: var(--gloam-muted); }
.story-line::before, .story-prompt::before { content: "›" / ""; margin-right: .45em; font-style: normal; color: var(--gloam-accent); }
.story-log :is([data-kind=system], [data-kind=parser]) { padding-left: .7em; font-size: .9em; color: var(--gloam-muted);
  border-left: 2px solid var(--gloam-line); }
.story-link { pointer-events: none; }
[data-fresh] .story-link { pointer-events: auto; cursor: pointer; text-underline-offset: .2em;
  /* WebKit rejects the text-decoration shorthand when it has more than a line value. */
  text-decoration-line: underline; text-decoration-style: dotted; text-decoration-thickness: 1px;
  text-decoration-color: color-mix(in srgb, var(--gloam-accent) 75%, transparent); }
[data-fresh] .story-link:hover { color: var(--gloam-accent); text-decoration-style: solid; }
.story-ending:not(:empty) { margin: .3rem var(--story-gutter); padding: .7rem 1rem; text-align: center;
  background: var(--gloam-panel); border-block: 1px solid var(--gloam-accent); animation: gloam-fade 1s; }
.story-ending h2 { margin: 0; font: 400 1.6rem / 1.2 var(--gloam-title-font); color: var(--gloam-accent); }
.story-ending p { margin: .2rem 0 .5rem; }
.story-ending .story-chip { margin: 0 .2rem; }`;

const CONTROL_STYLES = `
.story-chip { flex: none; min-width: 2.5rem; min-height: 2.25rem; padding: 0 .8em; font: inherit; color: inherit; cursor: pointer;
  white-space: nowrap; background: var(--gloam-panel); border: 1px solid var(--gloam-line); border-radius: var(--gloam-radius); }
.story-chip:hover { color: var(--gloam-accent); border-color: var(--gloam-accent); }
.story-chip[data-closed] { border-style: dashed; background: none; color: var(--gloam-muted); }
.story-chip[data-say], .story-completions > :first-child { color: var(--gloam-accent); }
.story-tools .story-chip { padding: 0 .55em; background: none; border: 0; }
@container story (max-width: 52rem) {
  .story .story-tools { justify-content: space-between; }
  .story .story-tools .story-chip { padding: 0 .15em; font-size: .94em; }
}
.gloam :is(.story-tools, .story-offers, .story-pack) :focus-visible { outline-offset: -2px; }
.story-offers { margin: .3rem var(--story-gutter) 0; min-height: 2.25rem; }
.story-exits, .story-completions { display: flex; gap: .3rem; overflow-x: auto; scrollbar-width: none; }
.story-completions:not(:empty) + .story-exits, .story-ending:not(:empty) + .story-offers { display: none; }
.story-exits { flex-wrap: wrap; }
@media (max-width: 30rem) { .gloam .story-exits > * { flex: 1 0 auto; min-width: 2.25rem; padding-inline: .4rem; } }
.story-prompt { display: flex; align-items: center; margin: .5rem var(--story-gutter) .8rem; padding: .25rem .25rem .25rem .8rem;
  background: var(--gloam-panel); border: 1px solid var(--gloam-line); border-radius: var(--gloam-radius); }
.story-prompt:focus-within { border-color: var(--gloam-accent); }
.story-prompt::before { font-size: 1.4rem; line-height: 1; }
.gloam .story-prompt input { flex: 1; width: 0; min-height: 2.25rem; padding: 0; font: inherit; color: inherit; background: none;
  font-size: max(1rem, var(--story-text-size, 1.08rem)); border: 0; outline: 0; caret-color: var(--gloam-accent); }
.story-prompt input::placeholder { color: var(--gloam-muted); font-style: italic; }
.story-verbs { inset: auto; margin: 0; padding: .3rem; gap: .3rem; max-width: calc(100vw - 12px); flex-wrap: wrap; color: inherit;
  background: var(--gloam-background); border: 1px solid var(--gloam-accent); border-radius: var(--gloam-radius); box-shadow: 0 .4rem 1.4rem #000c; }
.story-verbs:popover-open { display: flex; }
.story-pack { overflow: auto; padding: .6rem 1rem; }
.story-pack h2 { margin: 0 0 .2rem; font: inherit; font-size: .75rem; letter-spacing: .16em; text-transform: uppercase; color: var(--gloam-accent); }
.story-pack ul { margin: 0; padding: 0; list-style: none; }
.story-pack button { width: 100%; min-height: 1.5rem; padding: .1rem 0; font: inherit; line-height: 1.15; color: inherit; text-align: left;
  background: none; border: 0; cursor: pointer; }
@media (pointer: coarse) { .story-pack button { min-height: 2.25rem; } }
.story-pack button:hover { color: var(--gloam-accent); }
.story-nothing { font-style: italic; color: var(--gloam-muted); }`;

const MAP_STYLES = `
.story-map { position: relative; contain: strict; background: var(--gloam-background); }
.story-map::after { content: ""; position: absolute; inset: 0; pointer-events: none; box-shadow: inset 0 0 1.4rem .5rem var(--gloam-background); }
.story-sheet { position: absolute; left: 50%; top: 50%; transition: translate .45s; }
.story-sheet svg { position: absolute; width: 1px; height: 1px; overflow: visible; fill: none; stroke-width: 1.5; stroke-linecap: round;
  stroke: color-mix(in srgb, var(--gloam-accent) 60%, var(--gloam-background)); }
.story-sheet path:nth-child(2) { stroke-dasharray: 3 5; }
.story-sheet path:nth-child(3) { stroke: color-mix(in srgb, var(--gloam-text) 35%, var(--gloam-background)); }
.story-spot { position: absolute; display: grid; place-items: center; width: 86px; height: 44px; margin: -22px -43px; padding: 0 3px;
  font: inherit; font-size: 12px; line-height: 1.05; text-align: center; overflow-wrap: normal; cursor: pointer; color: var(--gloam-muted);
  background: var(--gloam-panel); border: 1px solid var(--gloam-line); border-radius: 3px; animation: gloam-fade .7s; }
.story-spot:hover { color: var(--gloam-text); border-color: var(--gloam-accent); }
.story-spot[data-maze] { border: 3px double var(--gloam-line); border-radius: 22px; }
.story-spot[aria-current] { color: var(--gloam-accent-text); background: var(--gloam-accent); cursor: default;
  box-shadow: 0 0 1.2rem color-mix(in srgb, var(--gloam-accent) 45%, transparent); }
.story-spot:not([data-links=""])::before { content: attr(data-links); position: absolute; top: calc(100% + 2px); left: 50%; translate: -50%;
  max-width: 104px; padding: 1px 3px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-size: 11px;
  color: var(--gloam-accent); background: var(--gloam-background); }
.story-levels { display: flex; flex-wrap: wrap; justify-content: center; gap: .3rem; margin-bottom: .4rem; }
.gloam .story-levels [aria-pressed="true"] { color: var(--gloam-accent-text); background: var(--gloam-accent); }
.story-spot::after { content: attr(data-stairs) / ""; position: absolute; right: 14px; top: -12px; color: var(--gloam-accent); }
.story-map-dialog { width: min(76rem, 100%); height: 100%; gap: .4rem; }
.story-map-dialog .gloam-dialog-body { flex: 1; display: flex; flex-direction: column; min-height: 0; }
.story-map-dialog .gloam-dialog-body > p { margin: .4rem 0 0; font-size: .9rem; text-align: center; color: var(--gloam-muted); }
.story-whole-map { flex: 1; display: flex; overflow: auto; background: var(--gloam-background); }
.story-whole-map > div { position: relative; flex: none; margin: auto; }
[data-reduced-motion] :is(.story-sheet, .story-spot, .story-ending) { transition: none; animation: none; }`;

export const STORY_STYLES = LAYOUT_STYLES + TEXT_STYLES + CONTROL_STYLES + MAP_STYLES;
