import { exportedFiles } from "../../host/export/export-project.ts";
import { load } from "../../runtime/index.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { assembleProject } from "../../schemas/project.ts";
import { checkAll } from "../../simulator/index.ts";
import { largeMachine, largeTree } from "../renderer/graph/large.ts";
import { cpuNanoseconds, median } from "./measure.ts";

const list = (length, item) => Array.from({ length }, (_, at) => item(at));
const document = (kind, fields) => ({ format: `sortie.${kind}`, version: 1, ...fields });

function level(objects) {
  const side = Math.ceil(Math.sqrt(objects));
  const waypoint = (at) => ({
    id: `w${at}`,
    type: "waypoint",
    at: [1 + 5 * (at % side), 1 + 5 * Math.floor(at / side)],
    links: at % side ? [`w${at - 1}`] : [],
  });
  return document("level", { bounds: { min: [0, 0], max: [5 * side, 5 * side] }, objects: list(objects, waypoint) });
}

/** So many sets of a tree, a machine, their agent types, a level and a scenario, each of `size` times a usual one. */
function projectTexts(sets, size) {
  const files = list(sets, (at) => [
    [`tree${at}.behaviour.json`, largeTree(300 * size)],
    [`machine${at}.behaviour.json`, largeMachine(50 * size)],
    ...["tree", "machine"].map((name) => [
      `${name}${at}.agent.json`,
      document("agent", { body: "drone", behaviour: name + at }),
    ]),
    [`level${at}.level.json`, level(100 * size)],
    [
      `scenario${at}.scenario.json`,
      document("scenario", {
        level: `level${at}`,
        agents: ["tree", "machine"].map((id) => ({ id, agentType: id + at })),
      }),
    ],
  ]);
  return files.flat().map(([path, content]) => [path, JSON.stringify(content, null, 2)]);
}

function timeOnce(texts) {
  const times = {};
  function timed(step, work) {
    const made = [];
    times[step] = cpuNanoseconds(() => made.push(work())) / 1e6;
    return made[0];
  }
  const files = timed("read", () => texts.map(([path, text]) => readProjectFile(path, text)));
  const problems = timed("check", () => checkAll(files));
  if (problems.some(({ severity }) => severity === "error")) throw new Error(problems[0].message);
  const [bundle] = timed("export", () => exportedFiles(assembleProject(files)));
  timed("load", () => load(bundle.text));
  return times;
}

/** Milliseconds for each step, on a large project and on two that are ten times its size. */
export function projectSizeRows(rounds) {
  const projects = {
    large: projectTexts(10, 1),
    "10 times the files": projectTexts(100, 1),
    "files 10 times the size": projectTexts(10, 10),
  };
  const runs = list(rounds, () => Object.values(projects).map(timeOnce));
  return Object.keys(projects).map((project, at) => ({
    project,
    ...Object.fromEntries(
      Object.keys(runs[0][at]).map((step) => [`${step}, ms`, Math.round(median(runs.map((run) => run[at][step])))]),
    ),
  }));
}
