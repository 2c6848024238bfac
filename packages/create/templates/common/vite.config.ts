import { gloamPlugin } from '@gloam/cli/vite';
import type { UserConfig } from 'vite';

export default { plugins: [gloamPlugin()] } satisfies UserConfig;
