import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../scratch.ts";
import { importFile, importing } from "./importing.ts";

const fixture = (name) => importFile(join(import.meta.dirname, "../../fixtures/maps", name));
const corners = ({ points }) => points.join(" ");
const became = ({ sources }) => Object.fromEntries(sources[0].roles.map((row) => [row.key, row.became]));

/** Three by three cells of 16 pixels. */
const map = (tileset, body, orientation = "orthogonal", tileWidth = 16) => ({
  "a.tmx": `<map orientation="${orientation}" width="3" height="3" tilewidth="${tileWidth}" tileheight="16">
    <tileset firstgid="1" ${tileset}</tileset>${body}</map>`,
});
const layer = (cells) => `<layer id="1" name="L"><data encoding="csv">${cells}</data></layer>`;
const objects = (list, name = "o") => `<objectgroup name="${name}">${list}</objectgroup>`;
const WALL = '<tile id="0" type="Wall"/>';

test("an isometric tile object stands on its bottom centre, and offsets are the screen's pixels", async () => {
  const { level } = await fixture("isometric.tmx");
  expect(level.objects.map(({ name, at }) => `${name} ${at}`)).toEqual(["chest 6,-6", "pin 5,-5", "pin2 7,-3"]);
});

test("a solid isometric tile object covers the cell that it stands on, however tall its picture", async () => {
  const tower = objects('<object id="1" gid="1" x="32" y="32" width="32" height="64"/>');
  const { level } = await importing(map(`tilewidth="32" tileheight="64">${WALL}`, tower, "isometric", 32));
  expect(corners(level.objects[0])).toBe("2,-2 4,-2 4,-4 2,-4");
});

test("a tile larger than the grid reaches up and to the right", async () => {
  expect((await fixture("big-tile.tmx")).level.objects[0].rows).toEqual(["...", "##.", "##."]);
});

test.each([
  ["beyond the map's edge", 'tilewidth="32" tileheight="32">', "0,0,1,0,0,0,0,0,0", ["..##", "..##", "....", "...."]],
  ["turned", 'tilewidth="32" tileheight="16">', `0,0,0,0,0,0,${0xa000_0001},0,0`, ["...", "#..", "#.."]],
  ["offset", 'tilewidth="16" tileheight="16"><tileoffset x="16" y="16"/>', "1,0,0,0,0,0,0,0,0", ["...", ".#.", "..."]],
  ["fitted", 'tilewidth="32" tileheight="32" tilerendersize="grid">', "0,0,0,0,0,0,1,0,0", ["...", "...", "#.."]],
])("a tile that is %s is solid where it is drawn", async (_, tileset, cells, rows) => {
  const { level } = await importing(map(tileset + WALL, layer(cells)));
  expect(level.objects).toMatchObject([{ at: [0, -6], rows }]);
});

test("a tileset's offset moves a tile object", async () => {
  expect(corners((await fixture("tile-offset.tmx")).level.objects[0])).toBe("2,-2 4,-2 4,-4 2,-4");
});

test("a tile is solid only within its collision shapes, which flip with it", async () => {
  const shaped = (id, width) =>
    `<tile id="${id}"><objectgroup><object width="${width}" height="16"/></objectgroup></tile>`;
  const body =
    layer(`1,${0x8000_0001},2,0,0,0,0,0,0`) + objects('<object id="1" gid="1" x="0" y="48" width="32" height="16"/>');
  const { level } = await importing(map(`tilewidth="16" tileheight="16">${shaped(0, 4)}${shaped(1, 16)}`, body));
  const [grid, ...walls] = level.objects;
  expect(grid.rows).toEqual(["..#", "...", "..."]);
  expect(walls.map(corners)).toEqual(["0,0 0.5,0 0.5,-2 0,-2", "4,0 3.5,0 3.5,-2 4,-2", "0,-4 1,-4 1,-6 0,-6"]);
});

test("a list property in JSON gives its items' values", async () => {
  const [a, b] = (await fixture("list-property.tmj")).level.objects;
  expect(a.properties).toEqual({ "stops.0": 10, "stops.1": b.id });
});

test("a class beats the words in a name", async () => {
  expect((await fixture("triggers.tmx")).level.objects.map(({ type }) => type)).toEqual(["zone", "zone"]);
  const box = (attributes) => `<object ${attributes} width="8" height="8"/>`;
  const body =
    objects(box('type="sign" name="start here"') + box('type="Spawn" name="enemy 1"') + box('name="wall"')) +
    objects(box('type="trigger"') + box('type="rock"'), "Collisions");
  const { level } = await importing(map(">", body));
  expect(level.objects.map(({ type, team }) => team ?? type)).toEqual(["zone", "enemy", "wall", "zone", "wall"]);
});

test("a name still counts under a general class, or if all of it says that the player starts here", async () => {
  const list = '<object type="Location" name="enemy spawn 2"/><object type="Actor" name="PlayerStart"/>';
  const { level } = await importing(map(">", objects(list)));
  expect(level.objects.map(({ type, team }) => `${team} ${type}`)).toEqual(["enemy start", "player start"]);
});

test("LDtk: only the walls are solid, and the other values are named", async () => {
  const { level, warnings } = await fixture("other-values.ldtk");
  expect(level.objects).toMatchObject([{ rows: ["....", "####"] }]);
  expect(warnings).toEqual([expect.stringMatching(/left out: slime/), expect.stringMatching(/left out: sky/)]);
});

test.each([
  [{ Collisions: ["walls", "honey"], Mood: [null] }, ["Collisions/walls"], false],
  [{ Collisions: ["dirt", "ladder", "stone", "honey"] }, ["Collisions/dirt", "Collisions/stone"], false],
  [{ Collisions: [null], Terrain: ["dirt"] }, ["Collisions/1"], false],
  [{ IntGrid: [null] }, ["IntGrid/1"], true],
  [{ Liquids: ["honey"] }, [], false],
])("LDtk: of %j, %j are solid", async (grids, solid, isGuess) => {
  const layers = Object.entries(grids).map(([identifier, names], uid) => ({
    uid,
    identifier,
    intGridValues: names.map((name, index) => ({ value: index + 1, identifier: name })),
  }));
  const layerInstances = layers.map(({ uid, identifier, intGridValues }) => ({
    __identifier: identifier,
    __type: "IntGrid",
    layerDefUid: uid,
    __cWid: intGridValues.length,
    __cHei: 1,
    __gridSize: 16,
    intGridCsv: intGridValues.map(({ value }) => value),
  }));
  const result = await importing({
    "a.ldtk": { defs: { layers }, levels: [{ pxWid: 64, pxHei: 16, layerInstances }] },
  });
  const solidKeys = Object.entries(became(result)).flatMap(([key, counts]) => (counts.solid ? key : []));
  expect(solidKeys).toEqual(solid.map((name) => `value:${name}`));
  expect(result.warnings.some((warning) => warning.includes("guessed"))).toBe(isGuess);
});

test("roles can be chosen, are remembered, and can be taken back", async () => {
  const things = objects('<object id="1" type="crate" gid="2" x="0" y="16"/><object id="2" type="lamp" x="8" y="8"/>');
  const source = join(
    scratch(map(`tilewidth="16" tileheight="16">${WALL}`, layer("1,2,0,0,0,0,0,0,0") + things)),
    "a.tmx",
  );
  const into = scratch();
  const usual = await importFile(source, into);
  expect(became(usual)).toEqual({
    "layer:L": { solid: 1, free: 1 },
    "tile:Wall": { solid: 1 },
    "objects:o": { marker: 2 },
    "class:crate": { marker: 1 },
    "class:lamp": { marker: 1 },
  });

  const roles = { "layer:L": "solid", "tile:Wall": "free", "class:crate": "wall", "class:lamp": "left-out" };
  const chosen = await importFile(source, into, { roles });
  expect(chosen.level.objects).toMatchObject([{ rows: [".#.", "...", "..."] }, { type: "wall" }]);
  expect(corners(chosen.level.objects[1])).toBe("0,0 2,0 2,-2 0,-2");
  expect((await importFile(source, into)).write).toEqual([]);

  const none = Object.fromEntries(Object.keys(roles).map((key) => [key, null]));
  expect((await importFile(source, into, { roles: none })).level).toEqual(usual.level);
  await expect(importFile(source, into, { roles: { "layer:l": "solid" } })).rejects.toMatchObject({
    report: { problems: [{ message: expect.stringMatching(/no "layer:l". It has: layer:L/) }] },
  });
});

test("only a chosen role makes one-way platforms, along the tops of tiles and objects", async () => {
  const shelf = objects('<object id="1" type="Platform" x="0" y="32" width="32" height="8"/>');
  const folder = scratch(map('tilewidth="16" tileheight="16">', layer("0,1,1,0,1,0,0,0,0") + shelf));
  const source = join(folder, "a.tmx");
  const usual = await importFile(source);
  expect(usual.level.objects.map(({ type }) => type)).toEqual(["tiles", "wall"]);
  const { level } = await importFile(source, undefined, {
    roles: { "layer:L": "platform", "class:Platform": "platform" },
  });
  expect(level.objects.map((object) => `${object.type} ${corners(object)}`)).toEqual([
    "platform 2,0 6,0",
    "platform 0,-4 4,-4",
  ]);
});
