import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { API } from '@typescript/native/sync';
import { ROOT } from '../workspace.ts';
import { checkCss } from './check-css.ts';
import { checkScript } from './check-script.ts';

/** On the same or the preceding line, exempts a use that has a fallback or is only cosmetic. The reason is required. */
const IGNORE_COMMENT = /compat-ignore: \S/;

/** Checks TypeScript and CSS files against browser-compat-data, and returns one message per unsupported use. */
export function checkCompatibility(paths: string[]): string[] {
  using api = new API({ cwd: ROOT });
  const { options } = api.parseConfigFile(join(ROOT, 'tsconfig.base.json'));
  const scriptPaths = paths.filter((path) => path.endsWith('.ts'));
  const program = api.createProgram(scriptPaths, { ...options, lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] });
  return paths.flatMap((path) => {
    const file = path.endsWith('.ts') ? program.getSourceFile(path) : undefined;
    const text = file?.text ?? readFileSync(path, 'utf8');
    const lines = text.split('\n');
    return (file ? checkScript(program.getProject(), file) : checkCss(text, true)).flatMap(
      ({ offset, feature, browsers }) => {
        const lineNumber = text.slice(0, offset).split('\n').length;
        if (IGNORE_COMMENT.test(`${lines[lineNumber - 2]}${lines[lineNumber - 1]}`)) return [];
        return `${relative(ROOT, path)}:${lineNumber}: ${feature} is not supported in ${browsers.join(', ')}`;
      },
    );
  });
}
