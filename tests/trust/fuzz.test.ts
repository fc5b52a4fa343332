import fc from "fast-check";
import { expect, test } from "vitest";
import { Debugger, readRecording, replay, writeRecording } from "../../debugger/index.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { scopeOf } from "../../schemas/expression/scope.ts";
import { checkExpression } from "../../schemas/expression/types.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { assembleProject } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { checkAll, Simulation } from "../../simulator/index.ts";
import { behaviour, play, set } from "../runtime/builders.ts";
import { SAMPLE_NAMES, sampleFiles } from "../samples/sample.ts";

/** SORTIE_FUZZ=20 makes twenty times as many runs, on another seed. */
const EFFORT = Number(process.env.SORTIE_FUZZ ?? 1);
const runs = (count) => ({ seed: EFFORT, numRuns: count * EFFORT, endOnFailure: true });
const TIMEOUT = 60_000 * EFFORT;

function expectLocated(problems) {
  for (const { line, column, message } of problems) {
    expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
    expect(message).not.toMatch(/\[object |Cannot read prop|is not a function|is not iterable|call stack/);
  }
}

test(
  "any text is an expression that runs, or has a fault at a place within it",
  () => {
    const variables = { n: 2, on: true, at: [1, 2], mood: "calm", foe: null };
    const scope = scopeOf(behaviour(set("s", "n", "1"), variables), standardCatalogue);
    const words =
      "n on at mood foe none true 1 0.5 1e9 .x .y ( ) , + - * / % < <= == != ! && || and or not ' \" ` \\ 'a' min( random( point( distance( in( é 😀".split(
        " ",
      );
    const pieces = fc.array(
      fc.oneof({ weight: 30, arbitrary: fc.constantFrom(...words) }, fc.string({ unit: "binary", maxLength: 2 })),
      { maxLength: 7 },
    );
    let valid = 0;
    fc.assert(
      fc.property(pieces, fc.constantFrom("", " "), fc.constantFrom("n", "on", "at"), (parts, gap, target) => {
        const text = parts.join(gap);
        const fault = checkExpression(text, scope, { type: scope.variables.get(target).type, pure: false });
        if (fault) return fault.message !== "" && fault.offset >= 0 && fault.offset <= text.length;
        valid++;
        const { tick, reports } = play(behaviour(set("s", target, text), variables));
        return tick().status === "success" && reports.length === 0;
      }),
      runs(20_000),
    );
    expect(valid).toBeGreaterThan(100);
  },
  TIMEOUT,
);

const ODD = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  1e-9,
  1e9,
  1e300,
  "",
  "x",
  "__proto__",
  [],
  {},
  [[]],
  [0, 0],
  [{}],
  { expr: "1 / 0" },
  { expr: "0 / 0" },
];
const change = fc.record(
  { place: fc.nat(), odd: fc.option(fc.constantFrom(...ODD.keys()), { freq: 3 }), donor: fc.nat() },
  { noNullPrototype: true },
);
const changes = fc.array(fc.noBias(change), { minLength: 1, maxLength: 2 });

/** Each change puts an odd value, or one from elsewhere in the document, in one place. */
function mangled(document, list) {
  const copy = structuredClone(document);
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      { holder, key },
      ...(value && typeof value === "object" ? placesIn(value) : []),
    ]);
  for (const { place, odd, donor } of list) {
    const places = placesIn(copy);
    const { holder, key } = places[place % places.length];
    const kin = places.filter((each) => each.key === key);
    holder[key] = structuredClone(odd === null ? kin[donor % kin.length].holder[key] : ODD[odd]);
  }
  return JSON.stringify(copy, null, 1);
}

/** Each scenario of the samples, with only the files that it needs. */
const scenes = SAMPLE_NAMES.flatMap((sample) => {
  const files = sampleFiles(sample);
  const project = assembleProject(files);
  return Array.from(project.scenario, ([name, { level, agents = [] }]) => {
    const types = [...agents, ...(project.level.get(level).objects ?? [])].map(({ agentType }) => agentType);
    const behaviours = types.flatMap((type) => [
      ...behavioursFrom(project.agent.get(type)?.behaviour, project.behaviour).keys(),
    ]);
    const needed = { scenario: [name], level: [level], agent: types, behaviour: behaviours };
    return files.filter(({ kind, name }) => kind !== "project" && (needed[kind]?.includes(name) ?? true));
  });
});

test(
  "a mangled project has located errors, or else is written and runs",
  () => {
    let ran = 0;
    fc.assert(
      fc.property(fc.noBias(fc.nat(scenes.length - 1)), fc.noBias(fc.nat()), changes, (scene, which, list) => {
        const at = which % scenes[scene].length;
        const file = readProjectFile(scenes[scene][at].path, mangled(scenes[scene][at].document, list));
        const files = scenes[scene].with(at, file);
        const problems = checkAll(files);
        expectLocated(problems);
        if (file.document)
          expect(
            readProjectFile(file.path, writeDocument(file.kind, file.document, standardCatalogue)).problems,
          ).toEqual([]);
        if (problems.some(({ severity }) => severity === "error")) return;
        const simulation = new Simulation(assembleProject(files));
        for (let tick = 0; tick < 10; tick++) simulation.step();
        simulation.watch(simulation.frame().agents[0]?.id);
        simulation.inspect();
        ran++;
      }),
      runs(400),
    );
    expect(ran).toBeGreaterThan(40);
  },
  TIMEOUT,
);

test(
  "a mangled recording has located errors, or else replays",
  () => {
    const scene = scenes.find((files) => files.some(({ name }) => name === "decisions-goals"));
    const run = new Debugger(assembleProject(scene), {});
    const actions = [
      { type: "set", variable: "fuel", value: 1 },
      { type: "send", event: "hello" },
      { type: "damage", amount: 5 },
      { type: "move", to: [5, 5] },
    ];
    for (const action of actions) {
      run.step();
      run.intervene({ ...action, agent: "courier" });
    }
    const { files, ...rest } = JSON.parse(writeRecording(run.recording()));
    let replayed = 0;
    fc.assert(
      fc.property(changes, fc.boolean(), (list, inFiles) => {
        const text = inFiles
          ? mangled({ ...rest, files }, list)
          : JSON.stringify({ ...JSON.parse(mangled(rest, list)), files });
        const { recording, problems } = readRecording("run.json", text);
        expectLocated(problems);
        expect(problems.length === 0).toBe(recording !== undefined);
        if (!recording || recording.ticks > 100) return;
        expect(replay(recording)).toMatch(/^\w+$/);
        replayed++;
      }),
      runs(400),
    );
    expect(replayed).toBeGreaterThan(20);
  },
  TIMEOUT,
);
