import { soundsFree, soundsLikeGround, soundsSolid } from "../maps/meaning.ts";
import type { Json } from "../reading/json.ts";

/** Before LDtk 0.8 a grid listed only its filled cells, with values from 0. */
export function valuesOf(layer: Json, count: number): number[] {
  if (layer.has("intGridCsv")) return layer.get("intGridCsv").numbers();
  const filled = new Map(
    layer
      .get("intGrid")
      .items()
      .map((cell) => [cell.number("coordId"), (cell.number("v") ?? 0) + 1]),
  );
  return Array.from({ length: count }, (_, index) => filled.get(index) ?? 0);
}

/** The names of a layer's values, by their numbers. */
export function valueNamesOf(definition: Json | undefined): Map<number, string | undefined> {
  const values = definition?.get("intGridValues").items() ?? [];
  return new Map(
    values.map((each, index) => [each.number("value") ?? index + 1, each.text("identifier") || undefined]),
  );
}

/**
 * Whether a value is a wall, going by names. Games keep much besides walls in IntGrids, such as sky and oil, so a value
 * is free unless something speaks for it. "guess" is solid on slight grounds, which the designer must be told of.
 */
export function solidityOf(
  value: string | undefined,
  layer: string,
  valuesOfLayer: readonly (string | undefined)[],
  project: Json,
): "solid" | "guess" | "free" {
  const namesWalls = (names: readonly (string | undefined)[]) => names.some((name) => soundsSolid(name));
  if (soundsSolid(value)) return "solid";
  if (soundsFree(value) || namesWalls(valuesOfLayer)) return "free";
  if (soundsSolid(layer)) {
    if (value === undefined || soundsLikeGround(value)) return "solid";
    return valuesOfLayer.some((name) => soundsLikeGround(name)) ? "free" : "guess";
  }
  const grids = project
    .get("defs")
    .get("layers")
    .items()
    .map((each) => [each.text("identifier"), ...valueNamesOf(each).values()])
    .filter((names) => names.length > 1);
  if (soundsFree(layer) || grids.some(namesWalls)) return "free";
  return soundsLikeGround(value) || (value === undefined && grids.length <= 1) ? "guess" : "free";
}
