import type { Point } from "../../../schemas/formats/values.ts";
import type { ConvertedLevel, Importer, Warn } from "../importer.ts";
import { Budget } from "../maps/budget.ts";
import { LevelBuilder, rowsOf } from "../maps/level-builder.ts";
import { soundsFree, soundsSolid } from "../maps/meaning.ts";
import type { Json } from "../reading/json.ts";
import { fieldsOf, objectsOf } from "./entities.ts";

const USUAL_GRID = 16;

function definitionOf(project: Json, list: string, uid: string | undefined): Json | undefined {
  return project
    .get("defs")
    .get(list)
    .items()
    .find((each) => each.text("uid") === uid);
}

/** Before LDtk 0.8 a grid listed only its filled cells, with values from 0. */
function valuesOf(layer: Json, count: number): number[] {
  if (layer.has("intGridCsv")) return layer.get("intGridCsv").numbers();
  const filled = new Map(
    layer
      .get("intGrid")
      .items()
      .map((cell) => [cell.number("coordId"), (cell.number("v") ?? 0) + 1]),
  );
  return Array.from({ length: count }, (_, index) => filled.get(index) ?? 0);
}

function addIntGrid(builder: LevelBuilder, layer: Json, corner: Point, project: Json, warn: Warn): void {
  const name = layer.text("__identifier") ?? "";
  const [width, height, size] = [layer.size("__cWid"), layer.size("__cHei"), layer.size("__gridSize")];
  builder.budget.spend("mapCells", width * height, layer);
  const values = valuesOf(layer, width * height);
  if (values.length !== width * height) {
    layer.refuse(`"${name}" has ${values.length} cells, but ${width} by ${height} needs ${width * height}.`);
  }
  const described = definitionOf(project, "layers", layer.text("layerDefUid"))?.get("intGridValues").items() ?? [];
  const names = new Map(described.map((each, index) => [each.number("value") ?? index + 1, each.text("identifier")]));
  const isSolid = (value: number) =>
    soundsSolid(names.get(value)) || !(soundsFree(names.get(value)) || (soundsFree(name) && !soundsSolid(name)));
  const used = [...new Set(values)].filter((value) => value !== 0);
  const solid = new Set(used.filter(isSolid));
  const free = used.filter((value) => !solid.has(value)).map((value) => names.get(value) ?? value);
  if (free.length > 0)
    warn(layer, `By their names these values of "${name}" are not walls, so they are left out: ${free.join(", ")}.`);
  if (solid.size === 0) return;
  const rows = rowsOf(width, height, (index) => solid.has(values[index] ?? 0));
  builder.addGrid({ id: `layer-${layer.text("layerDefUid") ?? name}`, name, corner, cell: [size, size], rows }, layer);
}

/** `pictures` holds the layers that were warned of: all levels have the same ones. */
function convertLevel(level: Json, project: Json, warn: Warn, budget: Budget, pictures: Set<string>): ConvertedLevel {
  const title = level.text("identifier") ?? "level";
  // The top layer is listed first.
  const layers = level.get("layerInstances").items().toReversed();
  const pixelsPerTile = project.number("defaultGridSize") || layers[0]?.number("__gridSize") || USUAL_GRID;
  const builder = new LevelBuilder(pixelsPerTile, fieldsOf(level.get("fieldInstances").items()), level, warn, budget);
  builder.reach([0, 0]);
  builder.reach([level.size("pxWid"), level.size("pxHei")]);
  let sourceObjects = 0;
  for (const layer of layers) {
    const name = layer.text("__identifier") ?? "";
    const corner: Point = [layer.number("__pxTotalOffsetX") ?? 0, layer.number("__pxTotalOffsetY") ?? 0];
    const size = layer.size("__gridSize");
    const tiles = layer.get("gridTiles").items();
    for (const entity of layer.get("entityInstances").items()) {
      const definition = definitionOf(project, "entities", entity.text("defUid"));
      for (const object of objectsOf(entity, sourceObjects++, size, corner, definition))
        builder.addObject(object, entity);
    }
    if (layer.text("__type") === "IntGrid") addIntGrid(builder, layer, corner, project, warn);
    else if (tiles.length > 0 && soundsSolid(name)) {
      const [width, height] = [layer.size("__cWid"), layer.size("__cHei")];
      builder.budget.spend("mapCells", width * height, layer);
      const filled = new Set(
        tiles
          .map((tile) => tile.get("px").numbers())
          .map(([x = 0, y = 0]) => Math.floor(y / size) * width + Math.floor(x / size)),
      );
      const rows = rowsOf(width, height, (index) => filled.has(index));
      builder.addGrid(
        { id: `layer-${layer.text("layerDefUid") ?? name}`, name, corner, cell: [size, size], rows },
        layer,
      );
    } else if (tiles.length + layer.get("autoLayerTiles").items().length > 0 && !pictures.has(name)) {
      pictures.add(name);
      warn(layer, `The layer "${name}" is left out as a picture, in every level.`);
    }
  }
  return { title, key: level.text("iid") ?? level.text("uid") ?? title, level: builder.finish(), sourceObjects };
}

export const ldtk: Importer = {
  label: "LDtk projects",
  recognises: ({ json }) => !!json && (json.has("layerInstances") || (json.has("defs") && json.has("levels"))),
  convert(source, { warn, open }) {
    const project = source.json as Json;
    const budget = new Budget();
    const pictures = new Set<string>();
    const convert = (level: Json) => convertLevel(level, project, warn, budget, pictures);
    if (project.has("layerInstances")) return { levels: [convert(project)] };
    const listed = [project, ...project.get("worlds").items()].flatMap((world) =>
      world
        .get("levels")
        .items()
        .map((level) => ({ level, world: world.text("identifier") })),
    );
    if (listed.length === 0) project.refuse("This project has no levels.");
    const repeatsNames = new Set(listed.map(({ level }) => level.text("identifier"))).size < listed.length;

    function contentOf(level: Json): Json | undefined {
      const path = level.get("layerInstances").exists ? undefined : level.text("externalRelPath");
      if (!path) return level;
      const file = open(path, level.get("externalRelPath"), `The level "${level.text("identifier")}" is left out.`);
      return file && (file.json?.has("layerInstances") ? file.json : level.refuse(`${path} is not an LDtk level.`));
    }

    const levels = listed.flatMap(({ level, world }) => {
      const content = contentOf(level);
      if (!content) return [];
      const converted = convert(content);
      return repeatsNames && world ? { ...converted, title: `${world}_${converted.title}` } : converted;
    });
    return { levels };
  },
};
