// Writes the `repository` field that npm's trusted publishing and provenance compare with the workflow's repository.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseGitHubRepository, toRepositoryUrl } from '../tooling/repository.ts';
import { exitWithError, ROOT, workspacePackages } from '../tooling/workspace.ts';

const input = process.argv[2] ?? '';
const repository =
  parseGitHubRepository(input) ??
  exitWithError(`Expected a GitHub repository, received "${input}". Usage: npm run set-repository -- OWNER/NAME`);

for (const directory of [ROOT, ...workspacePackages.map((item) => item.directory)]) {
  const path = join(directory, 'package.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  manifest.repository = {
    type: 'git',
    url: toRepositoryUrl(repository),
    directory: relative(ROOT, directory).replaceAll(sep, '/') || undefined,
  };
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}

console.log(`Set the repository to ${repository}. Commit the change.`);
console.log('Once the packages exist on npm, authorise the release workflow for each:\n');
for (const { manifest } of workspacePackages) {
  console.log(`npm trust github ${manifest.name} --repo ${repository} --file release.yml --allow-publish --yes`);
}
