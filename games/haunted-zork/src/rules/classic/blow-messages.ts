import type { BlowResult, Enemy } from './events.ts';

/** {He} and {he} are the enemy, {his} is his weapon, and {yours} is the player's. */
type BlowTexts = Record<BlowResult, readonly string[]>;

export const PLAYER_ATTACK_MESSAGES: BlowTexts = {
  miss: [
    'Your {yours} passes through the place where {he} was thinking of standing.',
    'You deal the air a wound from which it may never recover.',
    '{He} turns your {yours} aside, and seems embarrassed for you.',
  ],
  stagger: [
    'You catch {he} with the hilt, and he takes several steps he had not planned.',
    '{He} blocks with his forehead. It works, but he needs a moment.',
  ],
  disarm: [
    'A twist of your wrist, largely accidental, sends the {his} clattering across the floor.',
    'You rap {he} on the knuckles, and the {his} leaves without him.',
  ],
  light: [
    'Your {yours} opens a seam along his forearm.',
    'You nick {he}, who looks at the place and then, with new dislike, at you.',
  ],
  serious: [
    'Your {yours} goes in a good way. {He} stops enjoying himself.',
    'You land a cut that {he} has to hold shut with one hand.',
  ],
  knockout: [
    'The flat of your {yours} rings on his skull, and {he} lies down to listen.',
    '{He} ducks into your backswing and drops like washing.',
  ],
  kill: [
    'Your {yours} goes home. {He} raises one finger, as if to make a point, and dies.',
    'You lunge with your eyes shut. When you open them, {he} is dead.',
  ],
};

export const ENEMY_ATTACK_MESSAGES: Record<Enemy, BlowTexts> = {
  troll: {
    miss: [
      'The {his} goes by with a noise like a goose.',
      '{He} chops a piece out of the wall, which had done nothing.',
      'You duck, and the {his} does your hair.',
    ],
    stagger: [
      'The haft of the {his} finds your ear. The room goes round twice.',
      '{He} treads on your foot and leans. You lose the thread of things.',
    ],
    disarm: ['The {his} hooks your {yours} out of your hand and on to the floor. You will want that back.'],
    light: [
      'A corner of the {his} takes a shaving off your shoulder.',
      '{He} grazes your ribs, and grunts as though taking a note.',
    ],
    serious: ['The {his} bites deep into your thigh. It is a great deal of blood to be all yours.'],
    knockout: ['{He} fells you with an elbow. You come to a moment later, while he is still celebrating.'],
    kill: [
      '{He} splits you like kindling, and with about as much malice.',
      'The {his} comes round at collar height. You see the room from several new angles.',
    ],
  },
  thief: {
    miss: [
      'The {his} flickers, and a button leaves your coat.',
      '{He} feints, for the pleasure of watching you jump.',
      'You trip, and the {his} goes through where a better fencer would have been.',
    ],
    stagger: [
      '{He} swings his bag into your face. It is full of corners.',
      '{He} hooks your ankle, and waits politely while you flail.',
    ],
    disarm: ['{He} does something small and quick, and your {yours} is on the floor. You will want that back.'],
    light: ['The {his} signs your forearm.', 'You feel a cold tap under the collarbone, and then a warm one.'],
    serious: [
      'The {his} slides between two ribs as if it had a key.',
      '{He} pins your shoulder, and apologises for the shirt.',
    ],
    knockout: ['A cosh appears from nowhere. You wake to find {he} waiting, and looking at your watch.'],
    kill: [
      '{He} steps close, as though to share a secret. It is nine inches long.',
      '{He} finds your heart at the first attempt, and has your pockets out before you land.',
    ],
  },
};
