#!/usr/bin/env node
import { launchGame } from '@gloam/cli/launch';

await launchGame(new URL('..', import.meta.url));
