import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { checkedProject } from "../../../host/cli/inputs.ts";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { standardExtensions } from "../../../runtime/catalogue.ts";
import { load } from "../../../runtime/index.ts";
import { validateBundle } from "../../../runtime/validate.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { Simulation, traceBehaviour } from "../../../simulator/index.ts";
import { useSortie } from "../cli/cli.ts";
import { behaviour, PROJECT, read, scratch, writeFiles } from "../scratch.ts";

const sortie = useSortie();
const filesOf = (project) => Object.fromEntries(exportedFiles(project).map(({ path, text }) => [path, text]));
const projectOf = (document) => assembleProject([{ kind: "behaviour", name: "main", document }]);
const mapOf = (record) => new Map(Object.entries(record));

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, held]) => [key, reversed(held)])
      .reverse(),
  );
}

test.each(["drone", "plane", "car", "maze"])(
  "the %s sample's bundle is valid, and plays as the project does",
  async (sample) => {
    const { project } = await checkedProject(`samples/${sample}`);
    const files = filesOf(project);
    const bundle = JSON.parse(files["bundle.json"]);
    expect(files["bundle.json"]).not.toMatch(/"(editor|note)":/);
    expect(validateBundle(bundle).filter(({ severity }) => severity === "error")).toEqual([]);
    expect(load(bundle, standardExtensions).agents).toEqual([]);
    const { behaviours, agentTypes, levels, formations } = bundle;
    const exported = {
      ...project,
      behaviour: mapOf(behaviours),
      agent: mapOf(agentTypes),
      level: mapOf(levels),
      formation: mapOf(formations),
    };
    const [before, after] = [project, exported].map((each) => {
      const simulation = new Simulation(each);
      for (let tick = 0; tick < 300; tick++) simulation.step();
      return simulation.checksum();
    });
    expect(after).toBe(before);
  },
);

test("the bundle's schema takes the bundle, and refuses a wrong parameter of the game's own node", async () => {
  const files = filesOf((await checkedProject("docs/examples/guard")).project);
  const holds = new Ajv({ strict: false }).compile(JSON.parse(files["schemas/bundle.schema.json"]));
  expect(holds(JSON.parse(files["bundle.json"]))).toBe(true);
  expect(holds(JSON.parse(files["bundle.json"].replace('"id":"fire",', '"id":"fire","params":{"aimTime":-1},')))).toBe(
    false,
  );
});

test("key order, defaults, layout and notes leave no trace, though a variable may be called note", () => {
  const variables = { note: { type: "text" }, editor: { type: "number" } };
  const plain = behaviour({ id: "a", type: "send", params: { event: "go" } }, { variables });
  const fussy = behaviour(
    { id: "a", type: "send", note: "Why", disabled: false, params: { event: "go", delay: 0 } },
    { variables: { ...variables, note: { type: "text", note: "Hm" } }, note: "Top", editor: { collapsed: ["a"] } },
  );
  const files = filesOf(projectOf(plain));
  expect(filesOf(projectOf(reversed(fussy)))).toEqual(files);
  expect(JSON.parse(files["bundle.json"]).behaviours.main.variables).toEqual(variables);
});

test("a conformance case runs the same from its bundle, without its disabled nodes", () => {
  for (const name of readdirSync("tests/conformance/cases")) {
    const {
      behaviour: document,
      behaviours,
      script,
    } = JSON.parse(readFileSync(`tests/conformance/cases/${name}`, "utf8"));
    // These need more than one file, or more than a project has.
    if (behaviours || /^(supplied|patched|points|senses|world)-/.test(name)) continue;
    const exported = JSON.parse(filesOf(projectOf(document))["bundle.json"]).behaviours.main;
    const [before, after] = [document, exported].map((each) => [...traceBehaviour(projectOf(each), "main", script)]);
    expect(after, name).toEqual(before);
  }
  const tree = behaviour({ id: "a", type: "sequence", children: [{ id: "off", type: "fail", disabled: true }] });
  expect(filesOf(projectOf(tree))["bundle.json"]).not.toContain("off");
});

test("warnings are of the engine that is exported for, whichever the project names", () => {
  const seeker = behaviour({ id: "a", type: "seek", params: { target: [1, 2] } }, { body: "drone" });
  const folder = scratch({ "p/sortie.json": { ...PROJECT, engine: "csharp" }, "p/a.behaviour.json": seeker });
  const warningsFor = (engine) => sortie(folder, "export", "p", "--out", engine, "--engine", engine).stderr;
  expect(warningsFor("cpp")).toContain("The C++ runtime has no Seek node");
  expect(warningsFor("js")).not.toContain("runtime has no");
  expect(existsSync(join(folder, "cpp/bindings.h"))).toBe(true);
});

test("errors block an export, and a file that is not an export's is never replaced", () => {
  const folder = scratch({ "p/sortie.json": PROJECT, "p/a.behaviour.json": behaviour({ id: "a", type: "jump" }) });
  const blocked = sortie(folder, "export", "p", "--out", "out", "--json");
  expect([blocked.status, blocked.json().problems[0].file, existsSync(join(folder, "out"))]).toEqual([
    1,
    "a.behaviour.json",
    false,
  ]);

  writeFiles(folder, {
    "p/g.catalogue.json": { format: "sortie.catalogue", version: 1, nodes: [{ type: "jump" }] },
    "mine/bindings.ts": "mine",
  });
  const { files } = sortie(folder, "export", "p", "--out", "out", "--json").json();
  expect(files).toEqual(
    expect.arrayContaining(
      ["bundle.json", "bindings.ts", "schemas/behaviour.schema.json"].map((file) => join("out", file)),
    ),
  );
  expect(sortie(folder, "export", "p", "--out", "mine").stderr).toContain("bindings.ts is not from an export");
  expect(readdirSync(join(folder, "mine"))).toEqual(["bindings.ts"]);
});

test("--watch exports each change, and keeps the last good export through an error", async () => {
  const cwd = scratch();
  cpSync("docs/examples/guard", join(cwd, "p"), { recursive: true });
  const watcher = spawn(process.execPath, [sortie.file, "export", "p", "--out", "p/out", "--watch"], { cwd });
  onTestFinished(() => watcher.kill() && once(watcher, "exit"));
  let said = "";
  for (const stream of [watcher.stdout, watcher.stderr]) stream.on("data", (text) => (said += text));
  const path = "p/behaviours/guard.behaviour.json";
  const original = read(cwd, path);
  const eventually = (get) => expect.poll(get, { timeout: 30_000 });
  await eventually(() => said).toContain("Exported 1 behaviour");
  writeFiles(cwd, { [path]: original.replace("health <", "helth <") });
  await eventually(() => said).toContain('There is no variable "helth"');
  expect(read(cwd, "p/out/bundle.json")).toContain("health <");
  writeFiles(cwd, { [path]: original.replace("health <", "health <=") });
  await eventually(() => read(cwd, "p/out/bundle.json")).toContain("health <=");
});
