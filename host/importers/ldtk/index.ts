import type { Point } from "../../../schemas/formats/values.ts";
import type { ConvertedLevel, Importer, Surroundings } from "../importer.ts";
import { Budget } from "../maps/budget.ts";
import { type Grid, LevelBuilder, rowsOf } from "../maps/level-builder.ts";
import { soundsSolid } from "../maps/meaning.ts";
import type { Json } from "../reading/json.ts";
import { fieldsOf, objectsOf } from "./entities.ts";
import { solidityOf, valueNamesOf, valuesOf } from "./int-grid.ts";

const USUAL_GRID = 16;

function definitionOf(project: Json, list: string, uid: string | undefined): Json | undefined {
  return project
    .get("defs")
    .get(list)
    .items()
    .find((each) => each.text("uid") === uid);
}

/** A project, with what all its levels share. */
interface ProjectBeingRead extends Surroundings {
  project: Json;
  budget: Budget;
  /** All levels have the same layers, so each remark on them is made once. */
  warnOnce: Surroundings["warn"];
}

function addIntGrid(builder: LevelBuilder, layer: Json, corner: Point, reading: ProjectBeingRead): void {
  const { project, roles, warnOnce } = reading;
  const name = layer.text("__identifier") ?? "";
  const [width, height, size] = [layer.size("__cWid"), layer.size("__cHei"), layer.size("__gridSize")];
  builder.budget.spend("mapCells", width * height, layer);
  const values = valuesOf(layer, width * height);
  if (values.length !== width * height) {
    layer.refuse(`"${name}" has ${values.length} cells, but ${width} by ${height} needs ${width * height}.`);
  }
  const names = valueNamesOf(definitionOf(project, "layers", layer.text("layerDefUid")));
  const counts = new Map<number, number>();
  for (const value of values) if (value !== 0) counts.set(value, (counts.get(value) ?? 0) + 1);
  const solid = new Set<number>();
  const oneWay = new Set<number>();
  const unchosen = { solid: [] as string[], guess: [] as string[], free: [] as string[] };
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    const shown = names.get(value) ?? String(value);
    const chosen = roles.chosen("value", `${name}/${shown}`);
    const solidity = chosen ?? solidityOf(names.get(value), name, [...names.values()], project);
    if (!chosen && solidity !== "platform") unchosen[solidity].push(shown);
    if (solidity !== "free") (solidity === "platform" ? oneWay : solid).add(value);
    roles.count("value", `${name}/${shown}`, solidity === "guess" ? "solid" : solidity, count);
  }
  if (unchosen.free.length > 0) {
    warnOnce(
      layer,
      `By their names these values of "${name}" are not walls, so they are left out: ${unchosen.free.join(", ")}.`,
    );
  }
  if (unchosen.guess.length > 0) {
    warnOnce(
      layer,
      `No value of "${name}" is named like a wall, so these are guessed to be solid: ${unchosen.guess.join(", ")}.`,
    );
  }
  const gridOf = (wanted: Set<number>): Grid => ({
    id: `layer-${layer.text("layerDefUid") ?? name}`,
    name,
    corner,
    cell: [size, size],
    rows: rowsOf(width, height, (index) => wanted.has(values[index] ?? 0)),
  });
  if (solid.size > 0) builder.addGrid(gridOf(solid), layer);
  if (oneWay.size > 0) builder.addPlatforms(gridOf(oneWay), layer);
}

const keyOf = (level: Json) => level.text("iid") ?? level.text("uid") ?? level.text("identifier") ?? "level";

function levelsOf(project: Json) {
  return [project, ...project.get("worlds").items()].flatMap((world) =>
    world
      .get("levels")
      .items()
      .map((level) => ({ level, world: world.text("identifier") })),
  );
}

/** LDtk keeps the separate levels of `world.ldtk` in the folder `world`. Only the project has the names of their values. */
function projectOf(level: Json, around: Surroundings) {
  const file = around.besideFolder(".ldtk");
  const isListed = file?.json && levelsOf(file.json).some((each) => keyOf(each.level) === keyOf(level));
  return isListed ? file : undefined;
}

function convertLevel(level: Json, reading: ProjectBeingRead): ConvertedLevel {
  const { project, budget, roles, warnOnce } = reading;
  const title = level.text("identifier") ?? "level";
  // The top layer is listed first.
  const layers = level.get("layerInstances").items().toReversed();
  const pixelsPerTile = project.number("defaultGridSize") || layers[0]?.number("__gridSize") || USUAL_GRID;
  const builder = new LevelBuilder(
    pixelsPerTile,
    fieldsOf(level.get("fieldInstances").items()),
    level,
    reading,
    budget,
  );
  builder.reach([0, 0]);
  builder.reach([level.size("pxWid"), level.size("pxHei")]);
  let sourceObjects = 0;
  for (const layer of layers) {
    const name = layer.text("__identifier") ?? "";
    const corner: Point = [layer.number("__pxTotalOffsetX") ?? 0, layer.number("__pxTotalOffsetY") ?? 0];
    const size = layer.size("__gridSize");
    const tiles = [...layer.get("gridTiles").items(), ...layer.get("autoLayerTiles").items()];
    for (const entity of layer.get("entityInstances").items()) {
      const definition = definitionOf(project, "entities", entity.text("defUid"));
      const [own, ...paths] = objectsOf(entity, sourceObjects++, size, corner, definition);
      builder.addObject(own, name, entity);
      if ([roles.chosen("objects", name), roles.chosen("class", own.kind)].includes("left-out")) continue;
      for (const path of paths) builder.addAs(undefined, path, entity);
    }
    if (layer.text("__type") === "IntGrid") {
      addIntGrid(builder, layer, corner, reading);
      continue;
    }
    if (tiles.length === 0) continue;
    // An auto-layer only paints what an IntGrid holds, and often spills over it.
    const isSolidByName = soundsSolid(name) && layer.get("gridTiles").items().length > 0;
    const role = roles.chosen("layer", name) ?? (isSolidByName ? "solid" : "free");
    roles.count("layer", name, role, tiles.length);
    if (role !== "free") {
      const [width, height] = [layer.size("__cWid"), layer.size("__cHei")];
      builder.budget.spend("mapCells", width * height, layer);
      const filled = new Set(
        tiles
          .map((tile) => tile.get("px").numbers())
          .map(([x = 0, y = 0]) => Math.floor(y / size) * width + Math.floor(x / size)),
      );
      const rows = rowsOf(width, height, (index) => filled.has(index));
      const grid: Grid = { id: `layer-${layer.text("layerDefUid") ?? name}`, name, corner, cell: [size, size], rows };
      if (role === "solid") builder.addGrid(grid, layer);
      else builder.addPlatforms(grid, layer);
    } else if (!roles.chosen("layer", name)) {
      warnOnce(layer, `The layer "${name}" is left out as a picture, in every level.`);
    }
  }
  return { title, key: keyOf(level), level: builder.finish(), sourceObjects };
}

export const ldtk: Importer = {
  label: "LDtk projects",
  recognises: ({ json }) => !!json && (json.has("layerInstances") || (json.has("defs") && json.has("levels"))),
  convert(source, around) {
    const json = source.json as Json;
    const lone = json.has("layerInstances") ? json : undefined;
    const whole = lone && projectOf(lone, around);
    const project = whole?.json ?? json;
    const said = new Set<string>();
    const warnOnce: Surroundings["warn"] = (at, message) => {
      if (!said.has(message)) around.warn(at, message);
      said.add(message);
    };
    const reading = { ...around, project, budget: new Budget(), warnOnce };
    const convert = (level: Json) => convertLevel(level, reading);
    if (lone && !whole) return { levels: [convert(lone)], lacksWhole: true };
    const listed = levelsOf(project);
    if (listed.length === 0) project.refuse("This project has no levels.");
    const repeatsNames = new Set(listed.map(({ level }) => level.text("identifier"))).size < listed.length;

    function contentOf(level: Json): Json | undefined {
      if (lone) return keyOf(level) === keyOf(lone) ? lone : undefined;
      const path = level.get("layerInstances").exists ? undefined : level.text("externalRelPath");
      if (!path) return level;
      const file = around.open(
        path,
        level.get("externalRelPath"),
        `The level "${level.text("identifier")}" is left out.`,
      );
      return file && (file.json?.has("layerInstances") ? file.json : level.refuse(`${path} is not an LDtk level.`));
    }

    const levels = listed.flatMap(({ level, world }) => {
      const content = contentOf(level);
      if (!content) return [];
      const converted = convert(content);
      return repeatsNames && world ? { ...converted, title: `${world}_${converted.title}` } : converted;
    });
    return { levels, whole: whole?.path };
  },
};
