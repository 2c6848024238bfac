import { fly, h, pop } from '@gloam/stage';
import type { FighterView, GameEvent } from '../../index.ts';
import { CARAMEL, LAMP, LIME, PINK, RAINBOW, WHITE } from '../art/palette.ts';
import { sound } from '../audio/play.ts';
import type { SoundName } from '../audio/sounds.ts';
import { renderCandySprite } from '../components/card.ts';
import { icon, renderItemIcon } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';
import { banner } from '../notifications.ts';
import type { Fighter } from './fighter.ts';

const FLIGHT_SECONDS = 0.26;
const MIN_SHAKE_DAMAGE = 12;
const STATUS_SOUNDS: Readonly<Record<string, SoundName>> = { queasy: 'queasy', puckered: 'puckered', drowsy: 'drowsy' };

/** Seconds to dwell on each kind of event. */
export const PAUSES: Partial<Record<GameEvent['type'], number>> = {
  'move-used': FLIGHT_SECONDS,
  hit: 0.2,
  healed: 0.2,
  'status-gained': 0.14,
  'status-resisted': 0.14,
  'turn-lost': 0.35,
  defeated: 0.2,
  enraged: 0.5,
  'foes-turn-started': 0.25,
  'fight-ended': 1.2,
};

function getHitSound({ look, boss }: FighterView): SoundName {
  if (look === 'warrior' || look === 'wizard' || look === 'witch') return `${look}-hit`;
  if (boss) return 'hit-boss';
  if (look.endsWith('dog')) return 'hit-dog';
  if (look.endsWith('cat')) return 'hit-cat';
  return look.startsWith('rich') ? 'hit-rich-kid' : 'hit-kid';
}

/** Plays the animation and sound of one fight event. */
export function animateEvent(
  context: ViewContext,
  fighters: Map<number, Fighter>,
  event: GameEvent,
  hurried: boolean,
): void {
  const { layer } = context;
  const id =
    'target' in event ? event.target : 'fighter' in event ? event.fighter : 'user' in event ? event.user : undefined;
  // An event without a fighter id applies to the player, the first entry of `fighters`.
  const fighter = id === undefined ? [...fighters.values()][0] : fighters.get(id);
  if (!fighter) return;
  const center = fighter.getCenter();
  const show = (style: string, ...content: (Node | string)[]): void =>
    pop(layer, h('span', { class: `pop ${style}` }, ...content), {
      x: center.x + (Math.random() - 0.5) * 50,
      y: center.y + (style === 'word' ? 34 : -10),
    });

  switch (event.type) {
    case 'move-used':
      if (hurried) break;
      fighter.pose('attacking');
      sound('throw');
      if (!event.candy) show('word', event.name);
      for (const target of event.targets) {
        const { candy: kind, size } = event;
        const destination = fighters.get(target)?.getCenter();
        if (destination && kind && size)
          fly(layer, renderCandySprite({ kind, size }), center, destination, FLIGHT_SECONDS);
      }
      break;
    case 'hit':
      fighter.setHealth(event.hp);
      sound(event.amount > 0 ? getHitSound(fighter.view) : 'block');
      if (event.blocked > 0) show('word', icon('defend'), `${event.blocked} blocked`);
      if (event.amount === 0) break;
      fighter.pose('hurt');
      show('damage', `−${event.amount}`);
      context.emitParticles(center, [CARAMEL, LAMP, PINK], Math.min(40, 8 + event.amount));
      if (event.amount >= MIN_SHAKE_DAMAGE) context.effects.shake(9);
      break;
    case 'healed':
      fighter.setHealth(event.hp);
      fighter.pose('pleased');
      sound('heal');
      show('healing', `+${event.amount}`);
      context.emitParticles(center, [LIME, WHITE], 10);
      break;
    case 'status-gained':
      sound(STATUS_SOUNDS[event.status] ?? 'status');
      show('word', icon(event.status));
      break;
    case 'status-resisted':
      show('word', icon('immune'), 'Immune');
      break;
    case 'turn-lost':
      show('word', icon('dazed'), 'Misses a turn');
      break;
    case 'defeated':
      fighter.element.classList.add('beaten');
      sound('crash');
      show('word', fighter.view.boss ? 'Gives up!' : 'Sugar crash!');
      context.emitParticles(center, RAINBOW, 36);
      break;
    case 'survived':
      fighter.setHealth(event.hp);
      fighter.pose('pleased');
      sound('heal');
      show('word', icon('spare-life'), 'Back up!');
      break;
    case 'said':
      if (!hurried) fighter.say(event.text);
      break;
    case 'enraged':
      fighter.enrage();
      fighter.say(event.text);
      sound('enrage');
      context.effects.shake(16);
      banner(context, 'Furious!');
      break;
    case 'sugar-rush':
      banner(context, 'Sugar rush!');
      break;
    case 'relic-used':
      show('word', renderItemIcon(event.relic));
      break;
    case 'round-started':
      sound('deal');
      break;
    case 'fight-ended':
      if (!event.won) break;
      fighter.pose('pleased');
      sound('victory');
      break;
  }
}
