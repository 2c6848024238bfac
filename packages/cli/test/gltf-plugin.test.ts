import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gloamPlugin } from '@gloam/cli/vite';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

const createGltf = (uri) => JSON.stringify({ asset: { version: '2.0' }, images: [{ uri }] });

function createGlb(uri) {
  const json = createGltf(uri).padEnd(96);
  const header = Uint32Array.of(0x46546c67, 2, 128, 96, 0x4e4f534a);
  return Buffer.concat(
    [header, Buffer.from(json), Uint32Array.of(4, 0x4e4942), Buffer.from('DATA')].map(
      (part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
    ),
  );
}

/** Builds a project of `files`, and returns its output directory. */
async function buildProject(files) {
  const root = mkdtempSync(join(tmpdir(), 'gloam-gltf-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries({
    'index.html': '<script type="module" src="./main.js"></script>',
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  await build({ root, configFile: false, logLevel: 'silent', plugins: [gloamPlugin()] });
  return join(root, 'dist');
}

test('each model in a build refers to a copy of its own texture', async () => {
  const outputDirectory = await buildProject({
    'main.js': `import a from './a/a.glb?url'; import b from './b/b.glb';
      console.log(a, b, new URL('./c/c.gltf', import.meta.url));`,
    'a/a.glb': createGlb('Textures/map.png'),
    'a/Textures/map.png': 'texture a',
    'b/b.glb': createGlb('Textures/map.png'),
    'b/Textures/map.png': 'texture b',
    'c/c.gltf': createGltf('../shared%20art/100%25 é.png'),
    'shared art/100% é.png': 'texture c',
  });
  const paths = globSync('**/*.{glb,gltf}', { cwd: outputDirectory }).sort();
  const textures = paths.map((path) => {
    const bytes = readFileSync(join(outputDirectory, path));
    const jsonEnd = path.endsWith('.glb') ? 20 + bytes.readUInt32LE(12) : undefined;
    if (jsonEnd)
      expect([bytes.readUInt32LE(8), jsonEnd % 4, bytes.toString('latin1', jsonEnd + 8)]).toEqual([
        bytes.length,
        0,
        'DATA',
      ]);
    const { images } = JSON.parse(bytes.toString('utf8', jsonEnd ? 20 : 0, jsonEnd));
    return readFileSync(join(outputDirectory, dirname(path), images[0].uri), 'utf8');
  });
  expect(textures).toEqual(['texture a', 'texture b', 'texture c']);
});

test('a missing texture fails the build, and is named', async () => {
  const files = {
    'main.js': `import url from './ghoul.glb?url'; console.log(url);`,
    'ghoul.glb': createGlb('skin.png'),
  };
  await expect(buildProject(files)).rejects.toThrow(/ghoul\.glb: it refers to "skin\.png"/);
});
