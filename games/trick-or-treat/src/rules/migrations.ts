import type { Migrations } from '@gloam/core';

/** The only adult of each neighbourhood in save version 1. */
const VERSION_1_BOSSES = ['lawn-man', 'hoa-president', 'dentist'];

export const migrations: Migrations = {
  /** Version 2 stores relics in the combat package's resource, and names each neighbourhood's adult. */
  1({ resources }) {
    const { relics, ...night } = resources.night as { relics: string[]; street: number };
    resources.relics = { owned: relics };
    resources.night = { ...night, boss: VERSION_1_BOSSES[night.street] };
  },
};
