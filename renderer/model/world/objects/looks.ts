import type { Point } from "../../../../schemas/formats/values.ts";
import { visibleBox } from "../canvas/camera.ts";
import { type Box, cornersOf } from "../canvas/geometry.ts";
import { type Look, noise } from "../canvas/palette.ts";
import type { Pen } from "../canvas/pen.ts";
import { rockPattern } from "./rock.ts";

interface LookStyle {
  /** Paints the whole view. */
  backdrop(pen: Pen, bounds: Box): void;
  solid(pen: Pen, bounds: Box): string | CanvasPattern;
  rim: string;
  /** Spreads from solids into the open. */
  halo: string;
  /** What lies beyond the bounds is drawn as wall. */
  enclosed: boolean;
}

function wash(pen: Pen, { min, max }: Box, top: string, bottom: string): void {
  const fill = pen.context.createLinearGradient(0, max[1], 0, min[1]);
  fill.addColorStop(0, top);
  fill.addColorStop(1, bottom);
  pen.polygon(cornersOf(visibleBox(pen.camera)), { fill });
}

/** A jagged skyline that grows from `base` by up to `height`, which is negative for one that hangs. */
function ridge(pen: Pen, { min, max }: Box, base: number, height: number, peaks: number, fill: string): void {
  const line = Array.from({ length: 2 * peaks + 1 }, (_, index): Point => {
    const isEnd = index === 0 || index === 2 * peaks;
    const along = (index + (isEnd ? 0 : 0.7 * (noise(index, peaks) - 0.5))) / (2 * peaks);
    const rise = index % 2 ? 0.45 + 0.55 * noise(index, height) : 0.15 + 0.25 * noise(index, height);
    return [min[0] + (max[0] - min[0]) * along, base + height * rise];
  });
  pen.polygon([[min[0], base], ...line, [max[0], base]], { fill });
}

function clouds(pen: Pen, { min, max }: Box): void {
  const [width, height] = [max[0] - min[0], max[1] - min[1]];
  const path = new Path2D();
  for (let index = 0; index < 7; index++) {
    const x = min[0] + (width * (index + 0.1 + noise(index) * 0.6)) / 7.5;
    const y = min[1] + height * (0.6 + 0.32 * noise(index, 3));
    const size = Math.min(width / 110, height / 45) * (1 + noise(index, 5));
    path.roundRect(x, y, size * 7, size, size);
    path.roundRect(x + size * 1.4, y + size, size * 3.6, size * 0.8, [0, 0, size, size]);
  }
  pen.path(path, { fill: "#ffffff14" });
}

export const LOOKS: Record<Look, LookStyle> = {
  cave: {
    backdrop(pen, bounds) {
      const [floor, roof] = [bounds.min[1], bounds.max[1]];
      wash(pen, bounds, "#0b111c", "#111c2b");
      ridge(pen, bounds, floor, (roof - floor) * 0.42, 9, "#6f9bd108");
      ridge(pen, bounds, roof, (floor - roof) * 0.36, 13, "#6f9bd109");
      ridge(pen, bounds, floor, (roof - floor) * 0.2, 17, "#6f9bd109");
    },
    solid: rockPattern,
    rim: "#7d7a8c",
    halo: "#00000022",
    enclosed: true,
  },
  sky: {
    backdrop(pen, bounds) {
      const [floor, roof] = [bounds.min[1], bounds.max[1]];
      wash(pen, bounds, "#17304f", "#4f7ea3");
      clouds(pen, bounds);
      ridge(pen, bounds, floor, (roof - floor) * 0.52, 5, "#2f557566");
      ridge(pen, bounds, floor, (roof - floor) * 0.33, 8, "#284a6288");
    },
    solid: rockPattern,
    rim: "#8c8a99",
    halo: "#00000008",
    enclosed: false,
  },
  track: {
    backdrop(pen, bounds) {
      wash(pen, bounds, "#28492f", "#24432c");
      const stripe = (bounds.max[0] - bounds.min[0]) / 24;
      const mown = new Path2D();
      for (let index = 0; index < 24; index += 2) {
        mown.rect(bounds.min[0] + index * stripe, bounds.min[1], stripe, bounds.max[1] - bounds.min[1]);
      }
      pen.path(mown, { fill: "#ffffff07" });
    },
    solid: () => "#5d6472",
    rim: "#c3cad6",
    halo: "#00000018",
    enclosed: false,
  },
  maze: {
    backdrop: (pen, bounds) => wash(pen, bounds, "#090b16", "#0c0f1f"),
    solid: () => "#151d4a",
    rim: "#5577ff",
    halo: "#4466ff0f",
    enclosed: true,
  },
  floor: {
    backdrop(pen, bounds) {
      const { min, max } = bounds;
      wash(pen, bounds, "#141a23", "#141a23");
      const side = Math.max(max[0] - min[0], max[1] - min[1]) / 16;
      const joints = new Path2D();
      for (let x = min[0]; x < max[0]; x += 2 * side) joints.rect(x, min[1], side, max[1] - min[1]);
      for (let y = min[1]; y < max[1]; y += 2 * side) joints.rect(min[0], y, max[0] - min[0], side);
      pen.path(joints, { stroke: "#ffffff0b", width: 1 });
    },
    solid: () => "#323b4d",
    rim: "#7b879e",
    halo: "#00000018",
    enclosed: true,
  },
};
