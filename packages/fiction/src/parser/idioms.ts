import { isQuotation } from './words.ts';

/** Rewrite rules from common phrasings to standard commands. The input has no filler words. */
const IDIOMS: readonly (readonly [pattern: RegExp, replacement: string])[] = [
  [/^(?:i (?:want to|would like to|will)|id like to|try to|lets|can i) (.+)$/, '$1'],
  [/^(?:take|have) seat\b/, 'sit'],
  [/^(?:take|have) (?:closer |good )?(look|nap|rest|sip|bite|swim|drink|sniff)\b(?: of| from| out of)?/, '$1'],
  [
    /^(where am i|what|whats|what (do|can) i see|(x|examine|search|describe|look|look at|look around) (room|area|surroundings))$/,
    'look',
  ],
  [/^who am i$/, 'examine me'],
  [
    /^((take|check|show|list|open|look at|look in|x) (inventory|inv|pockets)|items|what (am i (carrying|holding|wearing)|do i have))$/,
    'inventory',
  ],
  [/^(how (do|to|does) (i )?(play|work)\b.*|what can i do|help me)$/, 'help'],
  [/^(how (do|can) i .*|what (do|should) i do( next)?|what next|(im|i am) stuck|give me hint)$/, 'hint'],
  [/^(map|where (can|do|should) i go|(list|show) exits)$/, 'exits'],
  [/^(try|do it) again$/, 'again'],
  [/^((?:go|walk|run|head) )?(north|south) (east|west)$/, '$1$2$3'],
  [/^(go to|fall) a?sleep$/, 'sleep'],
  [/^(?:get rid of|let go of) (.+)$/, 'drop $1'],
  [/^lay down (on|in) /, 'lie $1 '],
  [/^let (.+) go$/, 'drop $1'],
  [/^(?:set (?:fire|light) to (.+)|(?:set|light) (.+) (?:on fire|alight|ablaze)(.*))$/, 'burn $1$2$3'],
  [/^get (un)?dressed$/, '$1dress'],
  [/^((?:ask|tell|talk|speak)\b.*) what .+ (?:knows?|thinks?) (?:about|of) (.+)$/, '$1 about $2'],
  [/^(push|pull|kick|force|pry|prise|slide|swing|break|throw|fling) (?:open (.+)|(.+) open(?= with |$))/, 'open $2$3'],
  [/^(push|pull|kick|slide|swing|slam) (?:shut (.+)|(.+) (?:shut|closed))$/, 'close $2$3'],
  [/^(?:go|walk|run|move|turn|head) (left|right|forwards?|ahead|backwards?)$/, '$1'],
  [/^(cut|slice|slit|chop|hack|saw|rip|tear|smash|bash) (?:open (.+)|(.+) open(?= with |$))/, '$1 $2$3'],
  [
    /^((?:cut|slice|chop|saw|rip|tear|break|smash|snap|fold) .+) (?:in|into|to) (?:half|two|pieces|bits|shreds)\b/,
    '$1',
  ],
  [/^(kneel|crouch)(?: down)? (?:before|beside|by|behind) .+$/, '$1'],
  [/^(?:head|come|get|move|hurry) back to /, 'go to '],
  [/^(?:leave|exit) (?:room|area|place)$/, 'exit'],
  [/^shake head$/, 'no'],
  [/^nod head$/, 'yes'],
  [/ on top of /, ' on '],
  [/ (next to|in front of) /, ' beside '],
];

/** Applies each matching idiom to a sentence, in order. */
export function normalizeIdioms(tokens: readonly string[]): readonly string[] {
  // A quotation token contains spaces, and must not be split.
  if (tokens.some(isQuotation)) return tokens;
  let sentence = tokens.join(' ');
  for (const idiom of IDIOMS) if (idiom[0].test(sentence)) sentence = sentence.replace(idiom[0], idiom[1]);
  return sentence.split(' ');
}
