import type { Level } from "../../../../schemas/formats/level.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { findObject, setLink } from "../../../model/level/edits.ts";
import { editLevel } from "../../../model/level/level-file.ts";
import {
  ahead,
  boxAround,
  cornersOf,
  distance,
  headingTo,
  mix,
  segmentsOf,
  tidy,
} from "../../../model/world/canvas/geometry.ts";
import {
  anchorOf,
  boundsOf,
  linksOf,
  outlineOf,
  type Shape,
  shapesOf,
  verticesOf,
} from "../../../model/world/objects/shapes.ts";
import { toast } from "../../../ui/index.ts";
import type { Handle, Pointer } from "../board/types.ts";

/** From 0 up to 360, in steps of 15° unless snapping is off. */
export function aim(from: Point, { place, free }: Pointer): number {
  const step = free ? 1 : 15;
  return (Math.round(headingTo(from, place) / step) * step + 360) % 360;
}

export function setFields(path: string, id: string, label: string, fields: object, gesture?: string): void {
  editLevel(path, label, (level) => Object.assign(findObject(level, id) ?? {}, fields), gesture);
}

function vertexHandles(path: string, shape: Shape, px: number): Handle[] {
  const points = verticesOf(shape) ?? [];
  const { closed } = outlineOf(shape);
  const least = closed ? 3 : 2;
  const set = (label: string, next: Point[], gesture?: string) =>
    setFields(path, shape.id, label, { points: next }, gesture);
  const inserts = segmentsOf(points, closed).flatMap(([from, to], index): Handle[] => {
    if (distance(from, to) < 24 * px) return [];
    const at = mix(from, to, 0.5);
    const insert = (point: Point, gesture: string) =>
      set("Add a point", points.toSpliced(index + 1, 0, point), gesture);
    return [
      {
        key: `${shape.id} ${index + 1}`,
        kind: "insert",
        at,
        hint: "Click or drag to add a point.",
        press: (gesture) => insert([tidy(at[0]), tidy(at[1])], gesture),
        drag: ({ snapped }, gesture) => insert(snapped, gesture),
      },
    ];
  });
  const vertices = points.map(
    (at, index): Handle => ({
      key: `${shape.id} ${index}`,
      kind: "vertex",
      at,
      hint: "Drag to move this point. Right-click it, or click it and press Delete, to remove it.",
      drag: ({ snapped }, gesture) => set("Move a point", points.with(index, snapped), gesture),
      remove() {
        if (points.length > least) set("Remove a point", points.toSpliced(index, 1));
        else toast(`It needs at least ${least} points.`);
      },
    }),
  );
  return [...vertices, ...inserts];
}

function headingHandle(path: string, shape: Shape, px: number): Handle[] {
  const turns =
    ["start", "checkpoint", "formation"].includes(shape.type) || (shape.type === "zone" && shape.effect === "slope");
  if (!turns) return [];
  const [centre, heading] = [anchorOf(shape), shape.heading as number];
  return [
    {
      key: "heading",
      kind: "turn",
      at: ahead(centre, heading, 38 * px),
      from: ahead(centre, heading, 14 * px),
      hint: `Drag to turn it. It faces ${heading}°.`,
      drag: (pointer, gesture) => setFields(path, shape.id, "Turn", { heading: aim(centre, pointer) }, gesture),
    },
  ];
}

function sizeHandle(path: string, shape: Shape): Handle[] {
  const handle = (centre: Point, at: Point, field: string, factor: number): Handle => ({
    key: field,
    kind: "vertex",
    at,
    hint: `Drag to change its ${field}.`,
    drag({ place, snap }, gesture) {
      const [metres] = snap([distance(centre, place) * factor, 0]);
      if (metres > 0) setFields(path, shape.id, "Resize", { [field]: metres }, gesture);
    },
  });
  if (shape.type === "airstrip") return [handle(shape.at, ahead(shape.at, 0, shape.length / 2), "length", 2)];
  if (shape.type !== "checkpoint" && shape.type !== "control-point") return [];
  const side = shape.type === "checkpoint" ? shape.heading + 90 : 0;
  return [handle(shape.at, ahead(shape.at, side, shape.radius), "radius", 1)];
}

function linkHandles(path: string, level: Level, { id }: Shape, px: number): Handle[] {
  return linksOf(shapesOf(level))
    .filter(({ ids, segment }) => ids.includes(id) && distance(...segment) > 36 * px)
    .map(({ ids, segment }) => ({
      key: `link ${ids}`,
      kind: "cut",
      at: mix(...segment, 0.5),
      hint: "Click to unlink these waypoints.",
      press: () => editLevel(path, "Unlink", (draft) => setLink(draft, ...ids, false)),
    }));
}

export function objectHandles(path: string, level: Level, shape: Shape, px: number): Handle[] {
  return [
    ...vertexHandles(path, shape, px),
    ...headingHandle(path, shape, px),
    ...sizeHandle(path, shape),
    ...linkHandles(path, level, shape, px),
  ];
}

export function boundsHandles(path: string, level: Level): Handle[] {
  const corners = cornersOf(boundsOf(level));
  return corners.map((at, index) => ({
    key: `bounds ${index}`,
    kind: "vertex",
    at,
    hint: "Drag to change the bounds of the level.",
    drag({ snapped }, gesture) {
      const box = boxAround([snapped, corners[(index + 2) % 4] ?? at]);
      if (box.min[0] === box.max[0] || box.min[1] === box.max[1]) return;
      editLevel(path, "Change the bounds", (draft) => Object.assign(draft.bounds, box), gesture);
    },
  }));
}
