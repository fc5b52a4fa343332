import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { read, scratch, writeFiles } from "../scratch.ts";
import { importFile, importing, refusalOf } from "./importing.ts";
import { TILESET, tmx } from "./maps.ts";

const files = (...parts) => ({ "cave.tmx": tmx(...parts), "sets/rock.tsx": TILESET });
const GIDS = [2, 1, 0x8000_0002, 0, 2, 1];
const bytes = Buffer.from(new Uint32Array(GIDS).buffer);
const packed = (compression, data) =>
  `<data encoding="base64" compression="${compression}">${data.toString("base64")}</data>`;
// One frame with one raw block.
const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, (24 << 3) | 1, 0, 0]), bytes]);

test.each([
  ["CSV", undefined],
  ["XML", `<data>${GIDS.map((gid) => `<tile gid="${gid}"/>`).join("")}</data>`],
  ["base64", packed("", bytes)],
  ["gzip", packed("gzip", gzipSync(bytes))],
  ["zlib", packed("zlib", deflateSync(bytes))],
  ["zstd", packed("zstd", zstd)],
])("solid tiles are read from %s", async (_, data) => {
  const { level } = await importing(files("", data));
  expect(level.bounds).toEqual({ min: [0, -4], max: [6, 0] });
  expect(level.objects).toEqual([{ id: "layer-1", type: "tiles", name: "Ground", at: [0, -4], rows: ["#.#", ".#."] }]);
});

test("objects keep their shapes, turns, templates and properties", async () => {
  const { level, errors } = await importing({
    ...files(`<object id="1" type="Wall" x="16" y="0" width="16" height="8" rotation="90"/>
      <object id="2" name="Beat" x="8" y="8"><polyline points="0,0 16,8"/></object>
      <object id="3" name="PlayerStart" x="8" y="24"><point/></object>
      <object id="4" template="sets/chest.tx" x="16" y="16"><properties><property name="gold" type="int" value="9"/></properties></object>
      <object id="5" class="Waypoint" x="0" y="0"><properties><property name="next" type="object" value="6"/></properties></object>
      <object id="6" class="Waypoint" x="8" y="0"/>`),
    "sets/chest.tx": `<template><tileset firstgid="7" source="rock.tsx"/><object name="Chest" gid="7"><properties>
      <property name="gold" type="int" value="1"/><property name="lock" type="class"><properties><property name="key" value="red"/></properties></property>
      </properties></object></template>`,
  });
  expect(errors).toEqual([]);
  expect(level.objects.slice(1)).toMatchObject([
    {
      type: "wall",
      points: [
        [2, 0],
        [2, -2],
        [1, -2],
        [1, 0],
      ],
    },
    {
      type: "route",
      name: "Beat",
      smooth: false,
      points: [
        [1, -1],
        [3, -2],
      ],
    },
    { type: "start", team: "player", at: [1, -3] },
    { type: "marker", name: "Chest", at: [3, -1], properties: { gold: 9, "lock.key": "red" } },
    { type: "waypoint", links: ["object-6"] },
    { type: "waypoint", at: [1, 0] },
  ]);
});

test("an infinite JSON map has chunks at negative places, offsets and its own scale", async () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [1, 0] },
    { x: 0, y: 0, width: 1, height: 1, data: [1] },
  ];
  const layers = [{ type: "group", name: "Walls", offsetx: 8, layers: [{ type: "tilelayer", name: "A", chunks }] }];
  const properties = [{ name: "metresPerTile", type: "float", value: 4 }];
  const { level } = await importing({
    "a.tmj": { infinite: true, width: 1, height: 1, tilewidth: 8, tileheight: 8, layers, properties },
  });
  expect(level.objects).toMatchObject([{ at: [-4, -4], size: 4, rows: ["#..", "..#"] }]);
});

test("tiles that unpack to more than the layer holds, and a layer too large to hold, are refused", async () => {
  expect(await refusalOf(files("", packed("zlib", deflateSync(Buffer.alloc(1e6)))))).toMatch(
    /^4: .*more than its 6 cells/,
  );
  expect(await refusalOf({ "a.tmx": tmx().replaceAll('width="3"', 'width="2000000000"') })).toMatch(
    /^4: .*the most that Sortie reads/,
  );
});

test("importing again takes the map's changes and keeps what was done in Sortie", async () => {
  const point = (id, x) => `<object id="${id}" name="P${id}" x="${x}" y="8"/>`;
  const folder = scratch(files(point(1, 8) + point(2, 8) + point(3, 8)));
  const [map, into] = [join(folder, "cave.tmx"), join(folder, "game")];
  const { level } = await importFile(map, into);
  const [tiles, first, second] = level.objects;
  const mine = { id: "object-4", type: "marker", at: [3, -1] };
  writeFiles(into, {
    "levels/cave.level.json": { ...level, look: "maze", objects: [tiles, { ...first, note: "Mine" }, second, mine] },
  });
  writeFiles(folder, files(point(1, 24) + point(3, 8) + point(4, 8), '<data encoding="csv">2,2,2,0,0,0</data>'));

  const again = await importFile(map, into);
  expect(again.levels).toMatchObject([{ name: "cave", updated: true }]);
  expect(again.level.look).toBe("maze");
  expect(again.level.objects).toMatchObject([
    { rows: ["###", "..."] },
    { name: "P1", at: [3, -1], note: "Mine" },
    mine,
    { name: "P4" },
  ]);
  const text = read(into, "levels/cave.level.json");
  await importFile(map, into);
  expect(read(into, "levels/cave.level.json")).toBe(text);

  writeFiles(folder, { "other/cave.tmx": tmx() });
  expect((await importFile(join(folder, "other/cave.tmx"), into)).levels[0].name).toBe("cave-2");
});

test("LDtk: walls, entities, a patrol route, and a level in a file of its own", async () => {
  const patrol = { __identifier: "patrol", __type: "Array<Point>", __value: [{ cx: 2, cy: 0 }] };
  const loot = { __identifier: "loot", __type: "Array<String>", __value: ["key"] };
  const bat = {
    __identifier: "Bat",
    iid: "bat",
    px: [8, 16],
    __pivot: [0.5, 1],
    width: 16,
    height: 16,
    fieldInstances: [patrol, loot],
  };
  const grid = { __cWid: 3, __cHei: 1, __gridSize: 16 };
  const layerInstances = [
    { ...grid, __type: "Entities", entityInstances: [bat] },
    { ...grid, __type: "IntGrid", __identifier: "Land", layerDefUid: 1, intGridCsv: [0, 1, 2] },
  ];
  const intGridValues = [
    { value: 1, identifier: "dirt" },
    { value: 2, identifier: "ladder" },
  ];
  const { level, levels, warnings } = await importing({
    "world.ldtk": {
      defaultGridSize: 16,
      defs: { layers: [{ uid: 1, intGridValues }] },
      levels: [{ layerInstances: null, externalRelPath: "world/One.ldtkl" }],
    },
    "world/One.ldtkl": { identifier: "One", pxWid: 48, pxHei: 16, layerInstances },
  });
  expect(levels).toMatchObject([{ name: "One", sourceObjects: 1 }]);
  expect(warnings).toEqual([
    expect.stringMatching(/left out: ladder/),
    expect.stringMatching(/guessed to be solid: dirt/),
  ]);
  expect(level.objects).toMatchObject([
    { type: "tiles", rows: [".#."] },
    { type: "marker", name: "Bat", at: [1, -1], properties: { "loot.0": "key" } },
    {
      type: "route",
      name: "Bat patrol",
      points: [
        [1, -1],
        [5, -1],
      ],
    },
  ]);
});

test.each([
  ["y", "odd", [4, -1.5], [5, -2]],
  ["y", "even", [3, -1.5], [4, -2]],
  ["x", "odd", [1.5, -4], [2, -5]],
])("a solid cell of a hexagonal map staggered in %s, %s, is a wall of six sides", async (axis, index, ...corners) => {
  const hexagonal = `orientation="hexagonal" hexsidelength="8" staggeraxis="${axis}" staggerindex="${index}"`;
  const { level } = await importing({
    ...files(),
    "cave.tmx": tmx().replace('orientation="orthogonal"', hexagonal),
  });
  const { points } = level.objects.find(({ id }) => id === "layer-1-1-1");
  expect(level.objects).toHaveLength(3);
  expect(points).toHaveLength(6);
  expect(points.slice(0, 2)).toEqual(corners);
});

test("a zstd layer that asks for a gigabyte, and a template that multiplies, are refused", async () => {
  const greedy = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, (24 << 3) | 1, 0, 0, ...bytes]);
  expect(await refusalOf(files("", packed("zstd", greedy)))).toMatch(/^4: .*unpack to more than/);
  const template = `<template><object><polygon points="${"1,1 ".repeat(100_000)}"/></object></template>`;
  const many = { ...files('<object template="big.tx"/>'.repeat(1000)), "big.tx": template };
  expect(await refusalOf(many)).toMatch(/^6: .*points and properties/);
});

test("a map takes nothing from a file that is not the part it names", async () => {
  const naming = (path) => ({
    "cave.tmx": tmx().replace("sets/rock.tsx", path),
    "private.json": { properties: { key: "secret" } },
    private: TILESET,
  });
  expect(await refusalOf(naming("private.json"))).toBe("3: private.json is not a Tiled tileset.");
  expect((await importing(naming("private"))).warnings[0]).toMatch(/^3: Could not read private: its ending/);
});

test("importing again without the tileset keeps the walls, and a later import still updates them", async () => {
  const folder = scratch(files());
  const [map, into] = [join(folder, "cave.tmx"), scratch()];
  const full = (cells) => tmx('<object id="1" x="8" y="8"/>', `<data encoding="csv">${cells}</data>`);
  await importFile(map, into);
  writeFiles(folder, { "cave.tmx": full("2,2,2,1,1,1").replace("sets/", "lost/") });
  const lacking = await importFile(map, into);
  expect(lacking.level.objects).toMatchObject([{ rows: ["#.#", ".#."] }, { type: "marker" }]);
  expect(lacking.warnings).toContainEqual(expect.stringMatching(/Walls from the last import are kept/));

  writeFiles(folder, { "cave.tmx": full("2,2,2,1,1,1") });
  const whole = await importFile(map, into);
  expect(whole.level.objects).toMatchObject([{ rows: ["###", "..."] }, { type: "marker" }]);
  expect(whole.warnings).toEqual([]);
});

test("a door drawn as a rectangle has all four sides", async () => {
  const { level } = await importing(files('<object id="1" type="Door" x="16" y="16" width="16" height="8"/>'));
  expect(level.objects[1].type).toBe("door");
  expect(level.objects[1].points.join(" ")).toBe("2,-2 4,-2 4,-3 2,-3 2,-2");
});

test("LDtk: worlds tell levels of one name apart, and a picture is warned of once", async () => {
  const layerInstances = [{ __identifier: "Sky", __gridSize: 16, gridTiles: [{ px: [0, 0] }] }];
  const worlds = ["Forest", "Town"].map((identifier) => ({
    identifier,
    levels: [{ identifier: "Level_0", iid: identifier, pxWid: 16, pxHei: 16, layerInstances }],
  }));
  const { levels, warnings } = await importing({
    "game.ldtk": JSON.stringify({ defs: {}, levels: [], worlds }, null, 1),
  });
  expect(levels.map(({ name }) => name)).toEqual(["Forest_Level_0", "Town_Level_0"]);
  expect(warnings).toEqual([expect.stringMatching(/"Sky" is left out as a picture/)]);
});
