import { MESSAGES } from '@gloam/core/messages';
import { choice, slider, toggle } from '@gloam/stage';
import type { QualityPreset } from './quality.ts';

/** The settings that `Stage3d.follow` applies. Spread them into a stage's `settings`. */
export const PICTURE_SETTINGS = {
  brightness: slider(() => MESSAGES.brightness, 1, { min: 0.6, max: 2.4, step: 0.1 }),
  quality: choice(() => MESSAGES.quality, 'auto', {
    auto: () => MESSAGES.qualityAuto,
    low: () => MESSAGES.qualityLow,
    medium: () => MESSAGES.qualityMedium,
    high: () => MESSAGES.qualityHigh,
  }),
  adaptResolution: toggle(() => MESSAGES.adaptResolution, true),
};

/** The values of `PICTURE_SETTINGS`, and the stage's accessibility settings. */
export interface PictureValues {
  brightness: number;
  quality: QualityPreset | 'auto';
  adaptResolution: boolean;
  reducedMotion: boolean;
  reducedFlashes: boolean;
}
