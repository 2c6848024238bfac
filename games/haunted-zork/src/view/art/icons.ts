const icon = (outline: string): string =>
  `<svg viewBox="0 0 24 24"><path fill="currentColor" fill-rule="evenodd" d="${outline}"/></svg>`;

export const ICONS = {
  score: icon('M5 3h14q0 10-5.5 11v4l4 2v1h-11v-1l4-2v-4Q5 13 5 3'),
  souls: icon('M12 22c-9 0-9-9-4-13q0 2 2 3C8 6 12 4 15 1c-1 7 5 8 4 15q-1 6-7 6M9 15v3h2v-3zm4 0v3h2v-3z'),
  moon: icon('M12 2a10 10 0 1 0 .01 0M8 6a2.5 2.5 0 1 0 .01 0M15.5 12a2 2 0 1 0 .01 0M9 15a1.2 1.2 0 1 0 .01 0'),
  curse: icon(
    'M4 15C-2-2 26-2 20 15l-3 2v5h-2v-3h-2v3h-2v-3H9v3H7v-5zM8 9a2.4 2.4 0 1 0 .01 0M16 9a2.4 2.4 0 1 0 .01 0M12 13l-1.5 3h3z',
  ),
  ally: icon('M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM8 8v4h2.5V8zm5.5 0v4H16V8z'),
};

/** The wanderer's face. The styles show the eyes and mouth of one sanity band. */
export const AVATAR = `<svg viewBox="0 0 100 100" stroke-linecap="round">
<path d="M8 104q2-26 28-30h28q26 4 28 30z" fill="#0a080c"/>
<path class="skin" d="M29 38h42v16q-2 22-21 24-19-2-21-24z"/>
<path d="M29 38h42v8q-22-6-42 3z" fill="#0005"/>
<path d="M28 70q22 16 44 0l3 11q-12 9-25 8l-3 15H35l3-17-13-6z" fill="#c4202e"/>
<path d="M6 40q12-8 22-8 2-20 22-20t22 20q12 0 22 8-44 4-88 0" fill="#0a080c"/>
<path d="M28 31q22-4 44 0" stroke="#6b4a2c" stroke-width="3" fill="none"/>
<g fill="#140d10" stroke="#140d10" stroke-width="2">
<g data-face="stable"><path d="M40 52v2M60 52v2" stroke-width="5"/><path d="M45 67q5 2 10 0" fill="none"/></g>
<g data-face="unsettled"><path d="M34 53q6-7 12 0-6 6-12 0M54 53q6-7 12 0-6 6-12 0" fill="#fff" stroke-width="1"/>
<path d="M43 53h.1M63 53h.1" stroke-width="4.5"/><path d="M45 68l10-1M35 47l9-3M65 47l-9-3"/></g>
<g data-face="disturbed"><path d="M40 53v2M60 53v2" stroke="#6b3a4a" stroke-width="15"/>
<path d="M40 53h.1M60 53h.1" stroke="#fff" stroke-width="12"/><path d="M40 53h.1M60 53h.1" stroke-width="3"/>
<path d="M44 69q2-4 6-3t6 3z"/></g>
<g data-face="broken"><path d="M40 51v4M60 52v2" stroke-width="13"/><path d="M39 58v9M62 58v5"/>
<path d="M40 53h.1M61 52h.1" stroke="#d9b0ff" stroke-width="3"/><path d="M40 65q10 5 21-2-3 11-11 11t-10-9"/></g>
</g></svg>`;
