import { buildAll } from '../tooling/workspace.ts';

buildAll();
