import type { Piece } from '@gloam/combat';
import type { World } from '@gloam/core';
import type { RelicId } from '../../content/relics.ts';
import type { ToppedPiece } from '../pieces.ts';
import type { SceneView } from '../view/types.ts';

/** One answer at a door: how it reads, and what it does. */
export interface Choice {
  label: string;
  text: string;
  refusal?: string | undefined;
  candy?: (Piece & Partial<ToppedPiece>) | undefined;
  relic?: RelicId | undefined;
  take: (world: World) => void;
}

/** A door as it stands now. Scenes are worked out from the state, and never stored. */
export interface Scene extends Pick<SceneView, 'kind' | 'id' | 'host' | 'title' | 'text'> {
  choices: Choice[];
}
