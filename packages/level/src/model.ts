// The model is plain JSON. Lengths are in pixels, with y pointing down, unless a comment says cells.

/** A reference to an object, from a Tiled object property or an LDtk entity reference. */
export interface ObjectReference {
  /** The name of the level that holds the object. */
  readonly level: string;
  readonly objectId: string;
}

/** The value of a custom property. A colour is `#rrggbb` or `#rrggbbaa`, and an LDtk point is `{ x, y }` in cells. */
export type PropertyValue =
  | string
  | number
  | boolean
  | null
  | ObjectReference
  | readonly PropertyValue[]
  | { readonly [name: string]: PropertyValue };

/** Custom properties by name. */
export type LevelProperties = Readonly<Record<string, PropertyValue>>;

/** An image file. */
export interface LevelImage {
  /** A `file:` URL in Node, and an asset URL in a Vite build. */
  readonly url: string;
  /** A `#rrggbb` colour that is drawn as transparent. */
  readonly transparentColor?: string;
}

/** A rectangle of an image. */
export interface ImageRegion {
  /** An index into `Level.images`. */
  readonly image: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A tile of a tileset, in one orientation. */
export interface LevelTile {
  readonly tileset: string;
  /** The tile's id in its tileset. */
  readonly id: number;
  readonly className: string;
  readonly properties: LevelProperties;
  /** Undefined if the tileset has no image file, as with LDtk's built-in icons. */
  readonly region?: ImageRegion;
  /** The frames of an animated tile, which replace `region`. */
  readonly animation: readonly { readonly region: ImageRegion; readonly seconds: number }[];
  /** Collision shapes, relative to the top left corner of the unflipped tile. */
  readonly collision: readonly LevelObject[];
  /** In a layer, the tile's bottom left corner is drawn this far from that of its cell. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** In a layer: `none` draws at the region's size, `stretch` fills the cell, and `contain` fits inside it, centred. */
  readonly fit: 'none' | 'stretch' | 'contain';
  readonly opacity: number;
  /** Whether x and y are swapped. This applies before `flipX` and `flipY`. */
  readonly transpose: boolean;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

/** A Tiled object or an LDtk entity. */
export interface LevelObject {
  /** Unique within its level, and stable when the file is edited. */
  readonly id: string;
  readonly name: string;
  /** Tiled's class, or the identifier of LDtk's entity type. */
  readonly className: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text';
  /** The top left corner before rotation. For a polygon or polyline, the origin of `points`. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Radians clockwise about the pivot. */
  readonly rotation: number;
  /** The pivot, as a fraction of `width` and `height`. */
  readonly pivotX: number;
  readonly pivotY: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** An index into `Level.tiles`, if the object displays a tile. */
  readonly tile?: number;
  readonly text?: string;
  readonly properties: LevelProperties;
}

/** The properties of every layer. Those of enclosing groups are already applied. */
export interface LayerBase {
  readonly name: string;
  /** The names of the enclosing groups, outermost first. */
  readonly groups: readonly string[];
  readonly className: string;
  readonly visible: boolean;
  readonly opacity: number;
  /** A multiplier for the layer's colours, as 0xrrggbb. */
  readonly tint: number;
  /** A CSS blend mode, or `add`. */
  readonly blendMode: string;
  readonly offsetX: number;
  readonly offsetY: number;
  /** Scroll speed relative to the camera: 1 moves with the level, and 0 is fixed to the screen. */
  readonly parallaxX: number;
  readonly parallaxY: number;
  /** The size at which the layer is drawn, about the level's parallax origin. LDtk scales distant layers. */
  readonly scale: number;
  readonly properties: LevelProperties;
}

/** A Tiled tile layer, or an LDtk tile, auto or IntGrid layer. */
export interface LevelTileLayer extends LayerBase {
  readonly kind: 'tiles';
  /** In this layer's own cells, whose size may differ from the level's. */
  readonly width: number;
  readonly height: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Row-major indices into `Level.tiles`, or -1 for empty. Stacked tiles take further planes, drawn in order. */
  readonly planes: readonly (readonly number[])[];
  /** The row-major values of an IntGrid layer; 0 is empty. */
  readonly values?: readonly number[];
  /** The identifier of each IntGrid value that has one. */
  readonly valueNames?: Readonly<Record<number, string>>;
  /** The `#rrggbb` colour of each IntGrid value in the editor. */
  readonly valueColors?: Readonly<Record<number, string>>;
}

/** A Tiled object layer or an LDtk entity layer. */
export interface LevelObjectLayer extends LayerBase {
  readonly kind: 'objects';
  readonly objects: readonly LevelObject[];
  /** Whether objects are drawn in order of y, rather than in the order listed. */
  readonly sortsByY: boolean;
}

/** A Tiled image layer. */
export interface LevelImageLayer extends LayerBase {
  readonly kind: 'image';
  /** An index into `Level.images`. It is undefined if no image has been chosen. */
  readonly image?: number;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** A layer of any kind. */
export type LevelLayer = LevelTileLayer | LevelObjectLayer | LevelImageLayer;

/** A Tiled map or an LDtk level. */
export interface Level {
  /** LDtk's level identifier, or a Tiled map's file name without its extension. */
  readonly name: string;
  /** The name of the source file, for error messages. */
  readonly file: string;
  /** In cells. An infinite map is cropped to its tiles, and its objects move with them. */
  readonly width: number;
  readonly height: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** From the bottom layer to the top, with groups flattened. */
  readonly layers: readonly LevelLayer[];
  /** The tiles that the layers and objects use. */
  readonly tiles: readonly LevelTile[];
  readonly images: readonly LevelImage[];
  readonly properties: LevelProperties;
  readonly backgroundColor?: string;
  /** LDtk's background image: a region, scaled and then drawn at (x, y). */
  readonly backgroundImage?: {
    readonly region: ImageRegion;
    readonly x: number;
    readonly y: number;
    readonly scaleX: number;
    readonly scaleY: number;
  };
  /** The view centre at which parallax layers have no offset. */
  readonly parallaxOriginX: number;
  readonly parallaxOriginY: number;
  /** The name of the LDtk world, or ''. */
  readonly world: string;
  /** The top left corner in the LDtk world, or in the coordinates of an infinite Tiled map. */
  readonly worldX: number;
  readonly worldY: number;
  readonly worldDepth: number;
  /** Adjacent LDtk levels. `direction` is a compass point such as `n` or `se`, or `<`, `>` or `o` for depth and overlap. */
  readonly neighbours: readonly { readonly level: string; readonly direction: string }[];
}
