import { type Asset, imageFile, type SheetLayout, sheetFile } from '@gloam/stage';
import { type AnimationDefinition, type Atlas, addAnimations } from './atlas.ts';
import { parseAtlas } from './parse-atlas.ts';

/** Animations to add to an atlas, by name. */
export interface AtlasFileOptions {
  animations?: Record<string, AnimationDefinition>;
}

async function fetchJson(url: string): Promise<unknown> {
  try {
    return await (await fetch(url)).json();
  } catch (cause) {
    throw new RangeError(`its data file ${url} is missing or is not JSON`, { cause });
  }
}

/** Declares an Aseprite or TexturePacker atlas. `data` is the imported JSON file, or its URL. */
export function atlasFile(
  imageUrl: string,
  data: object | string,
  { animations }: AtlasFileOptions = {},
): Asset<Atlas> {
  async function load(): Promise<Atlas> {
    const [image, json] = await Promise.all([
      imageFile(imageUrl).load(),
      typeof data === 'string' ? fetchJson(data) : data,
    ]);
    const layout = addAnimations(parseAtlas(json), animations);
    for (const { name, region, rotated } of layout.frames) {
      const right = region.x + (rotated ? region.height : region.width);
      const bottom = region.y + (rotated ? region.width : region.height);
      if (right > image.naturalWidth || bottom > image.naturalHeight) {
        throw new RangeError(
          `frame "${name}" ends at (${right}, ${bottom}), outside the ${image.naturalWidth}×${image.naturalHeight} image`,
        );
      }
    }
    return { ...layout, image };
  }
  return { url: imageUrl, load };
}

/** Declares an atlas from a plain sheet of equally sized frames, numbered from 0 in row-major order. */
export function gridAtlasFile(
  imageUrl: string,
  { animations, ...layout }: SheetLayout & AtlasFileOptions,
): Asset<Atlas> {
  const sheetAsset = sheetFile(imageUrl, layout);
  async function load(): Promise<Atlas> {
    const sheet = await sheetAsset.load();
    const source = { x: 0, y: 0, width: layout.width, height: layout.height };
    const frames = sheet.frames.map((region, index) => ({ name: String(index), region, rotated: false, source }));
    return { ...addAnimations({ frames, animations: new Map() }, animations), image: sheet.image };
  }
  return { url: imageUrl, load };
}
