import { readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planDroppedImport } from "../../../host/importers/project/dropped.ts";
import { read, scratch, writeFiles } from "../scratch.ts";
import { importFile } from "./importing.ts";
import { TILESET, tmx } from "./maps.ts";

const point = (x, name = "Gate") => `<object id="1" name="${name}" x="${x}" y="8"/>`;
const mapIn = (folder, ...parts) => ({ [`${folder}/level1.tmx`]: tmx(...parts), [`${folder}/sets/rock.tsx`]: TILESET });
const csv = (cells) => `<data encoding="csv">${cells}</data>`;

/** Sources in one folder, and a project beside it. */
function studio(files) {
  const [art, game] = [scratch(files), scratch()];
  const pathOf = (name) => `${["levels", "behaviours"].find((each) => readdirSync(game).includes(each))}/${name}.json`;
  return {
    art,
    game,
    draw: (changed) => writeFiles(art, changed),
    import: (path, options) => importFile(join(art, path), game, options),
    read: (name) => JSON.parse(read(game, pathOf(name))),
    write: (name, document) => writeFiles(game, { [pathOf(name)]: document }),
    remove: (name) => rmSync(join(game, pathOf(name))),
  };
}

describe("which file a second import goes into", () => {
  test.skipIf(process.platform === "win32")("a link to the source or to the project changes nothing", async () => {
    const s = studio(mapIn("forest", point(8)));
    symlinkSync(join(s.art, "forest"), join(s.art, "linked"));
    symlinkSync(s.game, join(s.art, "forest/game"));
    await importFile(join(s.art, "forest/level1.tmx"), join(s.art, "forest/game"));
    for (const path of ["forest/level1.tmx", "linked/level1.tmx", "forest/level1.tmx"])
      expect((await s.import(path)).levels).toMatchObject([{ name: "level1", updated: true }]);
  });

  test.each([
    ["<<<<<<< ours", /levels.level1.level.json was imported from this file, but cannot be read/],
    ["// Mind the gate", /drops the comments in levels.level1.level.json/],
  ])("a level that begins with %s stops the import", async (line, message) => {
    const s = studio(mapIn("forest", point(8)));
    await s.import("forest/level1.tmx");
    const text = `${line}\n${read(s.game, "levels/level1.level.json")}`;
    s.write("level1.level", text);
    s.draw(mapIn("forest", point(24)));
    const refusal = await s.import("forest/level1.tmx").catch(({ report }) => report.problems.at(-1).message);
    expect(refusal).toMatch(message);
    expect([read(s.game, "levels/level1.level.json"), readdirSync(join(s.game, "levels")).length]).toEqual([text, 1]);
  });

  test("a namesake is a new level, even when the first has moved, unless the user names the level", async () => {
    const s = studio({ ...mapIn("forest", point(8)), ...mapIn("desert", point(24)) });
    const forest = (await s.import("forest/level1.tmx")).level;
    renameSync(join(s.art, "forest"), join(s.art, "woods"));
    const desert = await s.import("desert/level1.tmx");
    expect(desert.levels).toMatchObject([{ name: "level1-2", updated: false }]);
    expect(desert.warnings).toEqual([expect.stringContaining('--update "level1"')]);
    expect(s.read("level1.level")).toEqual(forest);

    expect((await s.import("woods/level1.tmx", { update: "level1" })).levels).toMatchObject([{ name: "level1" }]);
    expect((await s.import("woods/level1.tmx")).levels).toMatchObject([{ name: "level1", updated: true }]);
    await expect(s.import("woods/level1.tmx", { update: "nothing" })).rejects.toThrow();
  });

  test("a browser, which tells no folders, always asks, and keeps namesakes apart", () => {
    const project = new Map();
    function drop(x, update) {
      const plan = planDroppedImport({
        files: [{ name: "level1.tmx", base64: btoa(tmx(point(x))) }],
        folder: ".",
        project: [...project.values()],
        choices: { "level1.tmx": { update } },
      });
      for (const file of plan.write) project.set(file.path, file);
      return [plan.sources[0].namesakes.map(({ name }) => name), plan.write.map(({ path }) => path)];
    }
    expect(drop(8)).toEqual([[], ["levels/level1.level.json"]]);
    expect(drop(16)).toEqual([["level1"], ["levels/level1-2.level.json"]]);
    expect(drop(24, "level1-2")).toEqual([["level1", "level1-2"], ["levels/level1-2.level.json"]]);
    expect(drop(32, "level1")).toEqual([["level1", "level1-2"], ["levels/level1.level.json"]]);
  });

  test("a copy is left alone, a rename stays, and of two renamed ones neither is guessed", async () => {
    const s = studio(mapIn("a", point(8)));
    const { level } = await s.import("a/level1.tmx");
    s.write("a-copy.level", level);
    s.draw(mapIn("a", point(24)));
    expect((await s.import("a/level1.tmx")).levels).toMatchObject([{ name: "level1", updated: true }]);
    expect(s.read("a-copy.level")).toEqual(level);

    s.write("dark-wood.level", { ...s.read("level1.level"), name: "Dark Wood" });
    s.remove("level1.level");
    const unsure = await s.import("a/level1.tmx");
    expect(unsure.levels).toMatchObject([{ updated: false }]);
    expect(unsure.sources[0].namesakes.map(({ name }) => name)).toEqual(["a-copy", "dark-wood"]);

    s.remove("level1.level");
    s.remove("a-copy.level");
    s.draw(mapIn("a", point(40)));
    expect((await s.import("a/level1.tmx")).level).toMatchObject({ name: "Dark Wood", objects: [{}, { at: [5, -1] }] });
  });
});

describe("a level", () => {
  test("keeps its walls while one of two tilesets is missing, and its objects while a template is", async () => {
    const twoSets = (x) =>
      tmx(`${point(x)}<object id="2" template="wall.tx"/>`, csv("2,0,12,0,0,0")).replace(
        "<layer",
        '<tileset firstgid="11" source="ice.tsx"/><layer',
      );
    const template = '<template><object type="Wall" width="8" height="8"/></template>';
    const s = studio({ "a.tmx": twoSets(8), "sets/rock.tsx": TILESET, "ice.tsx": TILESET, "wall.tx": template });
    await s.import("a.tmx");
    for (const file of ["ice.tsx", "wall.tx"]) rmSync(join(s.art, file));
    for (const x of [24, 40]) {
      s.draw({ "a.tmx": twoSets(x) });
      const { level } = await s.import("a.tmx");
      expect(level.objects).toMatchObject([{ rows: ["#.#", "..."] }, { at: [x / 8, -1] }, { type: "wall" }]);
    }
  });

  test("that never had its tileset still follows the map", async () => {
    const walls = (cells) => ({ "a.tmx": tmx("", csv(cells)).replace("Ground", "Walls") });
    const s = studio(walls("1,0,0,0,0,0"));
    await s.import("a.tmx");
    s.draw(walls("1,1,0,0,0,0"));
    expect((await s.import("a.tmx")).level.objects).toMatchObject([{ rows: ["##.", "..."] }]);
  });

  test("keeps what both sides changed, and says so each time, until the source is preferred", async () => {
    const s = studio(mapIn("a", point(8)));
    const { level } = await s.import("a/level1.tmx");
    const mine = [
      { ...level.objects[0], rows: ["...", "..#"] },
      { ...level.objects[1], at: [2, -2] },
    ];
    s.write("level1.level", { ...level, objects: mine });
    s.draw(mapIn("a", point(24, "Exit"), csv("2,2,2,0,0,0")));
    for (const _ of ["once", "again"]) {
      const again = await s.import("a/level1.tmx");
      expect(again.level.objects).toEqual([mine[0], { ...mine[1], name: "Exit" }]);
      expect(again.sources[0].clashes).toHaveLength(2);
    }
    const taken = await s.import("a/level1.tmx", { preferSource: true });
    expect(taken.level.objects).toMatchObject([{ rows: ["###", "..."] }, { at: [3, -1] }]);
  });

  test("does not lose a start that a scenario names, unless forced", async () => {
    const s = studio(mapIn("a", point(8, "Spawn")));
    const { level } = await s.import("a/level1.tmx");
    const scenario = {
      format: "sortie.scenario",
      version: 1,
      level: "level1",
      agents: [{ id: "guard", agentType: "x", start: "Spawn" }],
    };
    writeFiles(s.game, { "scenarios/raid.scenario.json": scenario });
    s.draw(mapIn("a"));
    await expect(s.import("a/level1.tmx")).rejects.toMatchObject({
      report: { problems: [{ message: expect.stringMatching(/"Spawn", which scenarios.raid/) }] },
    });
    expect(s.read("level1.level")).toEqual(level);
    expect((await s.import("a/level1.tmx", { force: true })).level.objects).toHaveLength(1);
  });
});

describe("a tree", () => {
  const trees = (milliseconds) => ({
    "main.xml":
      '<root BTCPP_format="4"><include path="rest.xml"/><BehaviorTree ID="Main"><SubTree ID="Rest"/></BehaviorTree></root>',
    "rest.xml": `<root BTCPP_format="4"><BehaviorTree ID="Rest"><Sleep msec="${milliseconds}"/></BehaviorTree></root>`,
  });

  test("keeps its subtree while the include is missing", async () => {
    const s = studio(trees(100));
    await s.import("main.xml");
    rmSync(join(s.art, "rest.xml"));
    expect(await s.import("main.xml")).toMatchObject({ write: [], behaviours: [{ name: "Main", kept: true }] });
  });

  test("stays renamed, and is still updated, as is its caller", async () => {
    const s = studio(trees(100));
    const { behaviour: main } = await s.import("main.xml");
    s.write("nap.behaviour", { ...s.read("Rest.behaviour"), name: "Nap" });
    s.remove("Rest.behaviour");
    s.write("Main.behaviour", { ...main, root: { ...main.root, params: { behaviour: "nap" } } });
    for (const seconds of [2, 3]) {
      s.draw(trees(seconds * 1000));
      const { behaviours, errors } = await s.import("main.xml");
      expect([behaviours.map(({ name }) => name), errors]).toEqual([["Main", "nap"], []]);
      expect(s.read("nap.behaviour")).toMatchObject({ name: "Nap", root: { params: { seconds } } });
    }
  });

  test("goes on calling a subtree that was edited in Sortie", async () => {
    const s = studio(trees(100));
    await s.import("main.xml");
    s.write("Rest.behaviour", { ...s.read("Rest.behaviour"), note: "Mine" });
    for (const _ of ["once", "again"]) {
      const { behaviours, behaviour } = await s.import("main.xml");
      expect(behaviours.map(({ name }) => name)).toEqual(["Main", "Rest-2"]);
      expect(behaviour.root.params.behaviour).toBe("Rest");
    }
  });
});

describe("an LDtk level in a file of its own", () => {
  const level = (iid, intGridCsv) => ({
    iid,
    identifier: iid,
    pxWid: 32,
    pxHei: 16,
    layerInstances: [
      { __type: "IntGrid", __identifier: "Land", __cWid: 2, __cHei: 1, __gridSize: 16, layerDefUid: 1, intGridCsv },
    ],
  });
  const intGridValues = [
    { value: 1, identifier: "wall" },
    { value: 2, identifier: "sky" },
  ];
  const world = {
    "world.ldtk": {
      defs: { layers: [{ uid: 1, intGridValues }] },
      levels: ["one", "two"].map((iid) => ({ iid, identifier: iid, externalRelPath: `world/${iid}.ldtkl` })),
    },
    "world/one.ldtkl": level("one", [1, 2]),
    "world/two.ldtkl": level("two", [1, 2]),
    "elsewhere/two.ldtkl": level("two", [1, 1]),
  };

  test("updates the level that its project made, by the project's names for its values", async () => {
    const s = studio(world);
    await s.import("world.ldtk");
    s.draw({ "world/two.ldtkl": level("two", [2, 1]) });
    expect((await s.import("world/two.ldtkl")).levels).toMatchObject([{ name: "two", updated: true }]);
    expect(s.read("two.level").objects[0].rows).toEqual([".#"]);
    expect((await s.import("world.ldtk")).levels.map(({ updated }) => updated)).toEqual([true, true]);
    const refusal = await s.import("elsewhere/two.ldtkl").catch(({ report }) => report.problems[0].message);
    expect(refusal).toMatch(/This is the level "two", which came from .*world.ldtk/);
  });

  test("is offered for updating when its project comes later", async () => {
    const s = studio(world);
    await s.import("elsewhere/two.ldtkl");
    const { levels } = await s.import("world.ldtk", { update: "two" });
    expect(levels.map(({ name, updated }) => `${name} ${updated}`)).toEqual(["one false", "two true"]);
    const other = studio(world);
    await other.import("elsewhere/two.ldtkl");
    expect((await other.import("world.ldtk")).warnings).toContainEqual(expect.stringContaining('--update "two"'));
  });
});
