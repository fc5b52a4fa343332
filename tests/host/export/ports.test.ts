import { expect, test } from "vitest";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { camelCase, identifiersFor, pascalCase } from "../../../host/export/identifiers.ts";
import { SENSES } from "../../../runtime/toolbox/adapter/senses.ts";
import { PORTED_SENSES } from "../../../schemas/catalogue/ports.ts";
import { readProjectFile } from "../../../schemas/files/read.ts";
import { readProgramFile } from "../../../schemas/program/program-file.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { checkAll } from "../../../simulator/index.ts";

const seek = (id, more = {}) => ({ id, type: "seek", params: { target: [1, 2] }, ...more });

function filesFor(engine, children, catalogue = {}, body = "drone") {
  const documents = {
    "sortie.json": { format: "sortie.project", engine },
    "catalogues/game.catalogue.json": { format: "sortie.catalogue", ...catalogue },
    "behaviours/main.behaviour.json": {
      format: "sortie.behaviour",
      body,
      root: { id: "root", type: "parallel", children },
    },
  };
  return Object.entries(documents).map(([path, each]) =>
    readProjectFile(path, JSON.stringify({ version: 1, ...each })),
  );
}

const lacksIn = (files) =>
  checkAll(files).flatMap(({ message, elementId }) =>
    /runtime has no/.test(message) ? `${elementId}: ${message}` : [],
  );

const CHILDREN = [
  seek("off", { disabled: true }),
  seek("first"),
  seek("second"),
  { id: "hurt", type: "condition", params: { when: "abs(health) < 5" } },
  { id: "think", type: "plan", params: { goal: "true" } },
];

test("Problems names once each thing that the project's engine leaves to the game", () => {
  expect(lacksIn(filesFor("csharp", CHILDREN))).toEqual([
    "first: The C# runtime has no Seek node, so the game must supply it.",
    'hurt: The C# runtime has no sense "health", so the game must supply it.',
  ]);
  expect(lacksIn(filesFor(undefined, CHILDREN))).toEqual([]);
  expect(lacksIn(filesFor("cpp", [seek("own")], { nodes: [{ type: "seek" }] }))).toEqual([]);
});

test("an export for a port describes what the game supplies, and binds it", () => {
  const project = assembleProject(filesFor("csharp", CHILDREN.slice(0, 4), { nodes: [{ type: "wave" }] }));
  const [programs, bindings, ...rest] = exportedFiles(project);
  const { nodes, bodies } = readProgramFile(programs.text).supplied;
  expect([bindings.path, rest]).toEqual(["SortieBindings.cs", []]);
  expect(nodes.map(({ type }) => type)).toEqual(["follow-route", "go-to", "plan", "plan-action", "seek", "wave"]);
  expect(bodies).toMatchObject([{ type: "drone", senses: { health: { type: "number" } } }]);
  expect(bindings.text.match(/(?<=abstract \w+ )\w+(?=\()/g)).toEqual(["TickSeek", "TickWave", "SenseDroneHealth"]);
  expect(exportedFiles(project, "js").map(({ path }) => path)).toContain("bindings.ts");
});

test("the character verbs and their senses leave nothing to the game", () => {
  const verbs = [{ id: "go", type: "go-to" }, { id: "round", type: "patrol" }, CHILDREN[3]];
  const files = filesFor("csharp", verbs, {}, "walker");
  expect(lacksIn(files)).toEqual([]);
  expect(exportedFiles(assembleProject(files))[1].text).not.toContain("protected abstract");
  expect(lacksIn(filesFor("csharp", [verbs[1]]))).toEqual([expect.stringContaining("no Patrol node")]);
  const pick = { id: "pick", type: "pick-point", params: { criteria: [{ by: "influence" }] }, children: [verbs[0]] };
  expect(lacksIn(filesFor("csharp", [pick], {}, "walker"))).toEqual([expect.stringContaining("no influence maps")]);
  expect(PORTED_SENSES).toEqual(Object.keys(SENSES));
});

test("names that would be one identifier all get another, whatever their order", () => {
  const names = ["hit points", "hit-points", "größe", "2nd", "💥", "send"];
  const spelt = (list) => names.map(identifiersFor(list, { style: pascalCase, reserved: ["Send"] }));
  expect(spelt(names).join()).toMatch(/^HitPoints_\w{6},HitPoints_\w{6},Größe,_2nd,_\w{6},Send_\w{6}$/);
  expect(new Set(spelt(names)).size).toBe(names.length);
  expect(spelt(names.toReversed())).toEqual(spelt(names));
  expect(identifiersFor(["Top speed"], { style: camelCase })("Top speed")).toBe("topSpeed");
});
