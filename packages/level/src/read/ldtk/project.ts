import { basename } from 'node:path';
import type { Level } from '../../model.ts';
import type { SourceFiles } from '../files.ts';
import { assertLevelSize, CellBudget } from '../limits.ts';
import { Palette } from '../palette.ts';
import type { SourceNode } from '../source-node.ts';
import { readFields } from './fields.ts';
import { readLayer } from './layers.ts';

interface LevelEntry {
  readonly node: SourceNode;
  readonly name: string;
  readonly world: string;
}

/** Lists the levels of every world. An identifier that two worlds share is prefixed with its world's. */
function listLevels(project: SourceNode): LevelEntry[] {
  const entries = [project, ...project.getChildren('worlds')].flatMap((world) =>
    world.getChildren('levels').map((node) => {
      return { node, name: node.getString('identifier'), world: world.getString('identifier', '') };
    }),
  );
  const entriesByName = Map.groupBy(entries, ({ name }) => name);
  return entries.map((entry) =>
    entriesByName.get(entry.name)!.length > 1 ? { ...entry, name: `${entry.world}/${entry.name}` } : entry,
  );
}

/** The image path is relative to the project, even if the level has its own file. */
function readBackgroundImage(project: SourceNode, level: SourceNode, palette: Palette): Level['backgroundImage'] {
  if (!level.has('bgRelPath') || !level.has('__bgPos')) return undefined;
  const placement = level.getChild('__bgPos');
  const [cropX = 0, cropY = 0, width = 0, height = 0] = placement.getNumbers('cropRect', 4);
  const [x = 0, y = 0] = placement.getNumbers('topLeftPx', 2);
  const [scaleX = 1, scaleY = 1] = placement.getNumbers('scale', 2);
  const image = palette.addImage(project.wrap(level.raw), 'bgRelPath');
  return { region: { image, x: cropX, y: cropY, width, height }, x, y, scaleX, scaleY };
}

export function readLdtkProject(project: SourceNode, files: SourceFiles): Level[] {
  const version = project.getString('jsonVersion');
  if (version.startsWith('0.')) {
    project.fail(`LDtk ${version} files are not supported. Open and save it in LDtk 1.0 or later`, 'unsupported');
  }
  const definitionLists = ['layers', 'tilesets'].flatMap((key) => project.getChild('defs').getChildren(key));
  const definitions = new Map(definitionLists.map((definition) => [definition.getNumber('uid'), definition]));
  const entries = listLevels(project);
  const levelNamesByIid = new Map(entries.map(({ node, name }) => [node.getString('iid'), name]));
  const budget = new CellBudget();

  return entries.map(({ node, name, world }): Level => {
    const source = node.has('externalRelPath') ? files.readReference(node, 'externalRelPath') : node;
    const level = source.describe(`level "${name}"`);
    // LDtk lists layers from the top down.
    const layers = level.getChildren('layerInstances').reverse();
    const layerCellSizes = layers.map((layer) => layer.getInteger('__gridSize', 1));
    const defaultCellSize = project.getInteger('defaultGridSize', 1);
    const cellSize = layerCellSizes.includes(defaultCellSize)
      ? defaultCellSize
      : (layerCellSizes[0] ?? defaultCellSize);
    const width = Math.ceil(level.getInteger('pxWid', 1) / cellSize);
    const height = Math.ceil(level.getInteger('pxHei', 1) / cellSize);
    assertLevelSize(level, width, height);
    const palette = new Palette();
    return {
      name,
      file: basename(source.path),
      width,
      height,
      cellWidth: cellSize,
      cellHeight: cellSize,
      layers: layers.map((layer) => readLayer(layer, { definitions, levelNamesByIid, cellSize, palette, budget })),
      tiles: palette.tiles,
      images: palette.images,
      properties: readFields(level, { levelNamesByIid, cellScale: 1 }),
      backgroundColor: level.getString('__bgColor', '#000000').toLowerCase(),
      backgroundImage: readBackgroundImage(project, level, palette),
      parallaxOriginX: (width * cellSize) / 2,
      parallaxOriginY: (height * cellSize) / 2,
      world,
      worldX: level.getNumber('worldX', 0),
      worldY: level.getNumber('worldY', 0),
      worldDepth: level.getNumber('worldDepth', 0),
      neighbours: node.getChildren('__neighbours').flatMap((neighbour) => {
        const neighbourName = levelNamesByIid.get(neighbour.getString('levelIid'));
        return neighbourName === undefined ? [] : [{ level: neighbourName, direction: neighbour.getString('dir') }];
      }),
    };
  });
}
