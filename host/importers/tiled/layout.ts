import type { Point } from "../../../schemas/formats/values.ts";
import type { Warn } from "../importer.ts";
import type { Entry } from "../reading/entry.ts";

/** Where a map's cells lie, in the units that its objects are placed in. */
export interface Layout {
  /** From one cell to the next. */
  step: Point;
  /** The size of a tile, which sets the scale. */
  tileWidth: number;
  isOrthogonal?: boolean;
  isIsometric?: boolean;
  /** Offsets and turns are in the screen's pixels, which in an isometric map are not these units. */
  fromScreen(step: Point): Point;
  toScreen(step: Point): Point;
  /** For cells that are not rectangles. */
  outlineOf?(column: number, row: number): Point[];
}

const AS_ON_SCREEN: Pick<Layout, "fromScreen" | "toScreen"> = { fromScreen: (step) => step, toScreen: (step) => step };

/** Both axes count a tile's height for each tile. On the screen x runs down to the right, and y down to the left. */
function isometricLayout([width, height]: Point): Layout {
  return {
    step: [height, height],
    tileWidth: height,
    isIsometric: true,
    fromScreen: ([x, y]) => [y + (x * height) / width, y - (x * height) / width],
    toScreen: ([x, y]) => [((x - y) * width) / height / 2, (x + y) / 2],
  };
}

/** A staggered map is a hexagonal one whose flat sides have no length. */
function staggeredLayout(map: Entry, size: Point, side: number): Layout {
  // It is worked out for shifted rows, and turned over for shifted columns.
  const turned = ([x, y]: Point): Point => (map.text("staggeraxis") === "x" ? [y, x] : [x, y]);
  const shifted = map.text("staggerindex") === "even" ? 0 : 1;
  const [width, height] = turned(size);
  const slope = (height - side) / 2;
  const corners: Point[] = [
    [width / 2, 0],
    [width, slope],
    ...(side > 0 ? [[width, slope + side] as Point] : []),
    [width / 2, height],
    ...(side > 0 ? [[0, slope + side] as Point] : []),
    [0, slope],
  ];
  return {
    ...AS_ON_SCREEN,
    step: turned([width, slope + side]),
    tileWidth: size[0],
    outlineOf(...cell) {
      const [column, row] = turned(cell);
      const left = (column + ((row & 1) === shifted ? 0.5 : 0)) * width;
      return corners.map(([x, y]) => turned([left + x, row * (slope + side) + y]));
    },
  };
}

export function layoutOf(map: Entry, warn: Warn): Layout {
  const size: Point = [map.size("tilewidth"), map.size("tileheight")];
  const orientation = map.text("orientation") ?? "orthogonal";
  switch (orientation) {
    case "orthogonal":
      return { ...AS_ON_SCREEN, step: size, tileWidth: size[0], isOrthogonal: true };
    case "isometric":
      warn(map, "This map is isometric. It is imported as seen from above, with square tiles.");
      return isometricLayout(size);
    case "staggered":
      return staggeredLayout(map, size, 0);
    case "hexagonal":
      return staggeredLayout(map, size, map.number("hexsidelength") ?? 0);
    default:
      return map.refuse(`This map is ${orientation}. Sortie imports orthogonal, isometric and hexagonal maps.`);
  }
}
