import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, parse, posix, resolve } from 'node:path';
import { unescape as decodeUri } from 'node:querystring';
import type { Plugin, Rolldown, UserConfig } from 'vite';

const MODEL_PATTERN = /\.(glb|gltf)$/i;
const MODEL_IMPORT_PATTERN = /\.(glb|gltf)(\?url)?$/i;
const ABSOLUTE_URI_PATTERN = /^([a-z][a-z\d+.-]+:|\/)/i;
/** A GLB file starts with: magic, version, total length, JSON chunk length and JSON chunk type, of 4 bytes each. */
const GLB_HEADER_LENGTH = 20;

type Resource = { uri?: string };

/** Returns the glTF or GLB file `bytes` with `replaceUri` applied to the URI of each external buffer and image. */
function rewriteUris(bytes: Buffer, replaceUri: (uri: string) => string): Buffer {
  const isBinary = bytes.toString('latin1', 0, 4) === 'glTF';
  const [start, end] = isBinary ? [GLB_HEADER_LENGTH, GLB_HEADER_LENGTH + bytes.readUInt32LE(12)] : [0, bytes.length];
  const json: { buffers?: Resource[]; images?: Resource[] } = JSON.parse(
    new TextDecoder().decode(bytes.subarray(start, end)),
  );
  for (const resource of [...(json.buffers ?? []), ...(json.images ?? [])])
    if (resource.uri && !ABSOLUTE_URI_PATTERN.test(resource.uri)) resource.uri = replaceUri(resource.uri);
  const text = Buffer.from(JSON.stringify(json));
  if (!isBinary) return text;
  // Chunks are aligned to 4 bytes.
  const padding = Buffer.alloc(-text.length & 3, ' ');
  const result = Buffer.concat([bytes.subarray(0, start), text, padding, bytes.subarray(end)]);
  result.writeUInt32LE(result.length, 8);
  result.writeUInt32LE(text.length + padding.length, 12);
  return result;
}

/** Returns a URL-safe file name with a content hash. The bundler's own names are not final until it has merged duplicates. */
function getOutputName(path: string, source: Buffer): string {
  const { name, ext } = parse(path);
  return `${name.replace(/[^\w-]/g, '_')}-${hash('sha256', source).slice(0, 10)}${ext}`;
}

/** Emits the external files of the model at `path` into `outputDirectory`, and returns the model with its URIs rewritten. */
function emitResources(context: Rolldown.PluginContext, path: string, outputDirectory: string): Buffer {
  try {
    return rewriteUris(readFileSync(path), (uri) => {
      const resourcePath = resolve(dirname(path), decodeUri(uri).replaceAll('\\', '/'));
      if (!existsSync(resourcePath)) throw new Error(`it refers to "${uri}", but ${resourcePath} does not exist.`);
      context.addWatchFile(resourcePath);
      const source = readFileSync(resourcePath);
      const name = getOutputName(resourcePath, source);
      context.emitFile({ type: 'asset', fileName: posix.join(outputDirectory, name), source });
      return name;
    });
  } catch (error) {
    return context.error(`Cannot bundle the model ${path}: ${(error as Error).message}`);
  }
}

/** A Vite plugin that adds the external textures and buffers of each .glb and .gltf file to the build. */
export function createGltfPlugin(): Plugin {
  return {
    name: 'gloam:gltf',
    enforce: 'pre',
    config({ build }): UserConfig {
      // Nothing is inlined by default, because a Content Security Policy of `default-src 'self'` blocks data: URLs.
      const limit = build?.assetsInlineLimit ?? 0;
      const shouldInline = (path: string, content: Buffer): boolean | undefined => {
        // Relative URIs cannot be resolved against a data URL.
        if (MODEL_PATTERN.test(path)) return false;
        return typeof limit === 'number' ? content.length < limit : limit(path, content);
      };
      return { assetsInclude: [MODEL_PATTERN], build: { assetsInlineLimit: shouldInline } };
    },
    // A model that is imported is rewritten before it is hashed, so that its output name changes with its textures.
    load: {
      filter: { id: MODEL_IMPORT_PATTERN },
      handler(id): string | undefined {
        const path = id.replace(/\?url$/, '');
        if (this.environment.mode !== 'build' || !existsSync(path)) return;
        const { assetsDir } = this.environment.config.build;
        const source = emitResources(this, path, assetsDir);
        const fileName = posix.join(assetsDir, getOutputName(path, source));
        const reference = this.emitFile({ type: 'asset', fileName, source });
        return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
      },
    },
    // Vite itself emits a model that is referenced by `new URL(path, import.meta.url)`.
    generateBundle(_options, bundle): void {
      for (const output of Object.values(bundle)) {
        if (output.type !== 'asset' || !MODEL_PATTERN.test(output.fileName) || !output.originalFileNames[0]) continue;
        const path = resolve(this.environment.config.root, output.originalFileNames[0]);
        output.source = emitResources(this, path, posix.dirname(output.fileName));
      }
    },
  };
}
