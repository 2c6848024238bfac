import { playInTerminal } from '@gloam/fiction/terminal';
import { game } from './observatory.ts';

await playInTerminal({ game });
