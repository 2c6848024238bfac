import { messageOf } from '@gloam/core';
import type { Asset } from '@gloam/stage';
import { LoadingManager } from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import type { GLTF, GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { ModelAsset } from './model-asset.ts';

/** Options of `modelFile`. */
export interface ModelFileOptions {
  /** Needed only for Draco-compressed files. It is opt-in because its decoders add 1.3 MB to a build. */
  dracoLoader?: DRACOLoader;
}

/** An error whose message is complete. The progress screen shows the message of a `RangeError`. */
class ModelError extends RangeError {}

const DRACO_EXTENSION = 'KHR_draco_mesh_compression';

function checkExtensions({ json, extensions }: GLTFParser): void {
  for (const name of json.extensionsRequired ?? []) {
    if (name === 'KHR_texture_basisu')
      throw new ModelError(`KTX2 textures (${name}) are not supported. Export them as PNG, JPEG or WebP.`);
    if (!(name in extensions)) throw new ModelError(`it requires the unsupported glTF extension ${name}`);
  }
}

/** Loads each buffer and checks its length, because the errors of `GLTFLoader` do not name a truncated buffer. */
async function checkBuffers(parser: GLTFParser): Promise<void> {
  const buffers: { uri?: string; byteLength: number }[] = parser.json.buffers ?? [];
  await Promise.all(
    buffers.map(async ({ uri, byteLength }, index) => {
      // Any other buffer without a URI is a meshopt placeholder, which has no data.
      if (uri === undefined && !(index === 0 && 'KHR_binary_glTF' in parser.extensions)) return;
      const data: ArrayBuffer | undefined = await parser.getDependency('buffer', index).catch(() => undefined);
      const name = uri === undefined || uri.startsWith('data:') ? '(embedded)' : uri;
      if (!data || data.byteLength < byteLength) throw new ModelError(`its buffer ${name} is missing or truncated`);
    }),
  );
}

/** Implements the static part of `KHR_node_visibility`, which `GLTFLoader` lacks. */
function createVisibilityPlugin(parser: GLTFParser): GLTFLoaderPlugin {
  const name = 'KHR_node_visibility';
  return {
    name,
    async afterRoot({ scene }): Promise<void> {
      scene?.traverse((object) => {
        const node = parser.json.nodes?.[parser.associations.get(object)?.nodes ?? -1];
        if (node?.extensions?.[name]?.visible === false) object.visible = false;
      });
    },
  };
}

async function loadGltf(url: string, { dracoLoader }: ModelFileOptions): Promise<GLTF> {
  const [{ GLTFLoader }, { MeshoptDecoder }] = await Promise.all([
    import('three/addons/loaders/GLTFLoader.js'),
    import('three/addons/libs/meshopt_decoder.module.js'),
  ]);
  const failedUrls: string[] = [];
  const loader = new GLTFLoader(new LoadingManager(undefined, undefined, (failedUrl) => failedUrls.push(failedUrl)));
  loader.setMeshoptDecoder(MeshoptDecoder);
  if (dracoLoader) loader.setDRACOLoader(dracoLoader);
  loader.register((parser) => {
    // `GLTFLoader` throws for Draco before it calls any plugin hook.
    if (!dracoLoader && parser.json.extensionsUsed?.includes(DRACO_EXTENSION))
      throw new ModelError(
        `it uses Draco compression (${DRACO_EXTENSION}). Export it without compression, or pass { dracoLoader } to modelFile.`,
      );
    return {
      name: 'GLOAM_validation',
      async beforeRoot(): Promise<void> {
        checkExtensions(parser);
        await checkBuffers(parser);
      },
    };
  });
  loader.register(createVisibilityPlugin);
  const gltf = await loader.loadAsync(url);
  // `GLTFLoader` only logs an image that fails to load.
  const failedImages = failedUrls.map((failedUrl) => (/^(blob|data):/.test(failedUrl) ? '(embedded)' : failedUrl));
  if (failedImages.length > 0) throw new ModelError(`its texture ${failedImages.join(', ')} is missing or damaged`);
  if (!gltf.scene) throw new ModelError('it contains no scene');
  return gltf;
}

/** Declares a .glb or .gltf file for a stage's `assets`. */
export function modelFile(url: string, options: ModelFileOptions = {}): Asset<ModelAsset> {
  async function load(): Promise<ModelAsset> {
    try {
      const { scene, animations } = await loadGltf(url, options);
      return new ModelAsset(scene, animations);
    } catch (error) {
      if (error instanceof ModelError) throw error;
      throw new ModelError(`it is missing, or is not a valid glTF 2.0 file (${messageOf(error)})`, { cause: error });
    }
  }
  return { url, load };
}
