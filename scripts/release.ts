import { execFileSync } from 'node:child_process';
import { toRepositoryUrl } from '../tooling/repository.ts';
import { buildAll, exitWithError, ROOT, runCommand, workspacePackages } from '../tooling/workspace.ts';

const hasUncommittedChanges = (): boolean => execFileSync('git', ['status', '--porcelain'], { cwd: ROOT }).length > 0;

if (hasUncommittedChanges())
  exitWithError('The working tree has uncommitted changes. Commit or stash them, so that the tag matches the release.');

// npm rejects a trusted publish from any other repository. Check first, so that a release is never partial.
const { GITHUB_REPOSITORY, GITHUB_WORKFLOW_REF } = process.env;
if (GITHUB_REPOSITORY && GITHUB_WORKFLOW_REF?.includes('/release.yml@')) {
  const expectedUrl = toRepositoryUrl(GITHUB_REPOSITORY);
  const mismatch = workspacePackages.find(({ manifest }) => manifest.repository?.url !== expectedUrl);
  if (mismatch) {
    exitWithError(
      `${mismatch.manifest.name}: expected repository.url to be ${expectedUrl}. Run: npm run set-repository -- ${GITHUB_REPOSITORY}`,
    );
  }
}

runCommand('changeset', ['version']);
if (hasUncommittedChanges()) {
  runCommand('git', ['add', '--all']);
  runCommand('git', ['commit', '--message', 'Version the packages']);
}
buildAll();
runCommand('changeset', ['publish']);
