import fc from "fast-check";
import { expect, test } from "vitest";
import { planDroppedImport } from "../../../host/importers/project/dropped.ts";
import { csvOf, eightRows } from "../../simulator/car/circuits.ts";
import { TILESET, tmx } from "./maps.ts";

const json = (value) => JSON.stringify(value, null, 1);
const grid = { __cWid: 2, __cHei: 1, __gridSize: 16 };
const patrol = { __identifier: "patrol", __type: "Array<Point>", __value: [{ cx: 1, cy: 0 }] };

const SOURCES = {
  "chart.scxml": `<scxml initial="a"><datamodel><data id="n" expr="1"/><data id="o" expr="{x: 2}"/></datamodel>
<state id="a"><initial><transition target="h"><raise event="go"/></transition></initial>
<history id="h" type="deep"><transition target="b"/></history><state id="b"/>
<onentry><if cond="n == 1"><assign location="n" expr="n + o.x"/><else/><send event="go" delay="1s"/></if></onentry>
<transition event="go" cond="In('b')" target="p"/></state><parallel id="p"><final id="f"/></parallel></scxml>`,
  "tree.xml": `<root BTCPP_format="4" main_tree_to_execute="A"><BehaviorTree ID="A"><Parallel success_count="1">
<Script code="n := 1"/><Repeat num_cycles="{n}"><SubTree ID="B" m="{n}" _autoremap="true"/></Repeat>
<Switch2 variable="{n}" case_1="1" case_2="2"><Sleep msec="5"/><Go to="{x}" _skipIf="n > 1"/><Go to="3"/></Switch2>
</Parallel></BehaviorTree><BehaviorTree ID="B"><SetBlackboard output_key="m" value="2"/></BehaviorTree>
<TreeNodesModel><Action ID="Go"><input_port name="to" type="int" default="1"/></Action></TreeNodesModel></root>`,
  "tree.json": json({
    title: "T",
    root: "a",
    properties: { n: 1 },
    custom_nodes: [{ name: "Go", category: "action", properties: { to: 1 } }],
    nodes: {
      a: { name: "Priority", children: ["b", "c"] },
      b: { name: "Repeater", child: "d", properties: { maxLoop: 2 } },
      c: { name: "Wait", title: "Wait <milliseconds>", properties: { milliseconds: 5 } },
      d: { name: "Go", properties: { to: "{{n}}" } },
    },
  }),
  "map.tmx": tmx(`<object id="1" type="Wall" x="1" y="2" width="16" height="8" rotation="90"><ellipse/></object>
<object id="2" name="Beat"><polyline points="0,0 16,8"/><properties><property name="width" type="int" value="3"/></properties></object>`),
  "map.tmj": json({
    infinite: true,
    tilewidth: 16,
    tileheight: 8,
    properties: [{ name: "metresPerTile", value: 1 }],
    tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: "Wall" }] }],
    layers: [
      { type: "tilelayer", name: "Walls", chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 0] }] },
      { type: "objectgroup", objects: [{ id: 1, gid: 1, x: 3, name: "Spawn" }, { polygon: [{ x: 1, y: 1 }] }] },
    ],
  }),
  "world.ldtk": json({
    defs: { layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: "wall" }] }] },
    levels: [
      {
        identifier: "One",
        pxWid: 32,
        pxHei: 16,
        layerInstances: [
          { ...grid, entityInstances: [{ __identifier: "Bat", px: [8, 8], fieldInstances: [patrol] }] },
          { ...grid, __type: "IntGrid", layerDefUid: 1, intGridCsv: [0, 1] },
        ],
      },
    ],
  }),
  "grid.map": "type octile\nheight 3\nwidth 4\nmap\n.G@O\nTSW.\n....\n",
  "track.csv": csvOf(eightRows().filter((_, index) => index % 10 === 0)),
};

const ODD_NUMBERS = ["0", "-1", "0.5", "1e9", "1e308", "1e-300", "null", "[]", "{}", "true", '""'];
const ODD_WORDS = ["", " ", "__proto__", "constructor", "a", "A", "n", "{n}", "a.b", "敵", "\\", "'", "<", "-1"];

/** Mostly values and names are changed, since a file that no longer parses tests only the parser. */
const change = fc.tuple(
  fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant(/-?\d+(\.\d+)?/g), fc.constantFrom(...ODD_NUMBERS)) },
    { weight: 6, arbitrary: fc.tuple(fc.constant(/(?<=")[\w{][^"\n]*(?=")/g), fc.constantFrom(...ODD_WORDS)) },
    { weight: 3, arbitrary: fc.tuple(fc.constant(/<[^<>]*\/>| \w+="[^"]*"|.*,\n/g), fc.constantFrom("", "$&$&")) },
    { weight: 1, arbitrary: fc.tuple(fc.constant(/./gs), fc.string({ unit: "binary", maxLength: 2 })) },
  ),
  fc.nat(),
);

function changed(text, [[pattern, replacement], choice]) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: old } = matches[choice % matches.length];
  return text.slice(0, index) + replacement.replaceAll("$&", () => old) + text.slice(index + old.length);
}

function planFor(name, text) {
  const all = name.endsWith(".tmx") ? { [name]: text, "rock.tsx": TILESET } : { [name]: text };
  const files = Object.entries(all).map(([name, text]) => ({ name, base64: Buffer.from(text).toString("base64") }));
  return planDroppedImport({ files, folder: ".", project: [] });
}

test.each(Object.entries(SOURCES))("%s, however damaged, gives a result or a located error", (name, source) => {
  expect(planFor(name, source).write).not.toEqual([]);
  const holds = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
    const text = changes.reduce(changed, source);
    const { write, problems } = planFor(name, text);
    expect(write.length > 0, text).toBe(!problems.some(({ severity }) => severity === "error"));
    for (const { line } of problems) expect(line >= 1 && line <= text.split(/[\r\n]/).length, text).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});
