/** The standard synonyms of common verbs, each formatted as the first word of a grammar pattern. */
export const VERB_WORDS = {
  take: 'take/get/hold/carry/remove/grab/catch',
  put: 'put/stuff/insert/place/hide',
  throw: 'throw/hurl/chuck/toss',
  go: 'go/walk/run/proceed/step',
  look: 'look/l/stare/gaze/peer',
  examine: 'examine/x/describe/inspect/check/study/what/whats',
  turn: 'turn/switch/set/flip/shut',
} as const;
