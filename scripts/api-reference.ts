import { join, resolve } from 'node:path';
import { Application } from 'typedoc';
import { entryPoints, exitWithError, ROOT } from '../tooling/workspace.ts';

const app = await Application.bootstrap({
  name: 'Gloam',
  entryPoints: entryPoints.map(({ file }) => file.replaceAll('\\', '/')),
  readme: 'none',
  disableSources: true,
  validation: { notExported: false },
});
const project = (await app.convert()) ?? exitWithError('The sources do not compile.');
// Name each module by its import specifier instead of its path.
for (const module of project.children ?? []) {
  const file = project.getSymbolIdFromReflection(module)?.fileName;
  module.name = entryPoints.find((entry) => file && entry.file === resolve(file))?.specifier ?? module.name;
}
await app.generateDocs(project, join(ROOT, 'docs/api'));
