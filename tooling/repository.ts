/** Returns OWNER/NAME from that form, or from a GitHub HTTPS or SSH URL. Case is preserved, because npm compares it. */
export function parseGitHubRepository(input: string): string | undefined {
  const path = input.trim().replace(/^(github:|(git\+)?(https?:\/\/|ssh:\/\/)?(git@|www\.)?github\.com[:/])/i, '');
  return /^([\w-]+\/[\w.-]+?)(\.git)?\/?$/.exec(path)?.[1];
}

export function toRepositoryUrl(repository: string): string {
  return `git+https://github.com/${repository}.git`;
}
