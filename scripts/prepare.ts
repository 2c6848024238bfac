// npm runs this after `npm install` here, and before it packs the repository for `npm install git+…`.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const isRunByNpm = process.env.npm_config_user_agent?.startsWith('npm/');
if (isRunByNpm && !process.env.GLOAM_PREPARING) {
  // npm's node_modules layout lacks the workspace links.
  if (process.env.npm_command !== 'pack') rmSync('node_modules', { recursive: true, force: true });
  execSync('npm run --silent assemble', { stdio: ['ignore', 2, 2], env: { ...process.env, GLOAM_PREPARING: '1' } });
}
