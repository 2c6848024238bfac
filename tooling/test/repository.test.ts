import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseGitHubRepository } from '../repository.ts';

test('a repository is parsed from each form that GitHub shows, and other hosts are rejected', () => {
  const inputs = [' Owner/my.game ', 'https://github.com/Owner/my.game/', 'git@github.com:Owner/my.game.git'];
  expect(inputs.map(parseGitHubRepository)).toEqual(Array(3).fill('Owner/my.game'));
  expect(['', 'Owner', 'https://example.invalid/a/b'].filter(parseGitHubRepository)).toEqual([]);
});

test('each changeset starts with front matter that lists its version bumps', () => {
  const frontMatter = /^---\n+((['"]).+\2: (major|minor|patch)\n)+---\n/;
  const paths = globSync('.changeset/*.md', { exclude: ['**/README.md'] });
  expect(paths.filter((path) => !frontMatter.test(readFileSync(path, 'utf8')))).toEqual([]);
});
