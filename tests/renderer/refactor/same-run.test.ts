import fc from "fast-check";
import { expect, test } from "vitest";
import { loadProject, projectOf, undo, useDocuments } from "../../../renderer/model/document/index.ts";
import { editBehaviour } from "../../../renderer/model/graph/edits/basics.ts";
import { refactorUnlessLuckChanges } from "../../../renderer/model/graph/edits/luck.ts";
import { wrapStates } from "../../../renderer/model/graph/edits/state-edits.ts";
import { extractSubtree, inlineSubtree } from "../../../renderer/model/graph/edits/subtree-edits.ts";
import { objectNameFault, renameObject } from "../../../renderer/model/level/rename.ts";
import { useRefactorQuestion } from "../../../renderer/model/questions/question.ts";
import {
  renameEverywhere,
  renameFault,
  renameFile,
  usageIndex,
} from "../../../renderer/model/refactor/project-edits.ts";
import { agentNameFault, renameAgent } from "../../../renderer/model/scenario/agent-edits.ts";
import { toast, useNotices } from "../../../renderer/ui/notices.ts";
import { calleeOf } from "../../../schemas/subtrees.ts";
import { walkBehaviour } from "../../../schemas/walk.ts";
import { checkAll, Simulation } from "../../../simulator/index.ts";
import { SAMPLE_NAMES, sampleFiles } from "../../samples/sample.ts";

// Every refactoring either refuses with a reason, or leaves every scenario's run as it was.

const FUZZ = Number(process.env.SORTIE_FUZZ ?? 1);
const EDITS = 80;
const TICKS = FUZZ > 1 ? 1200 : 300;
const { getState } = useDocuments;

/** New names: unusual ones, ones that mean something to Sortie, and ones that sort first and last. */
const NAMES = ["behaviour", "health", "hit", "player", "target", "speed", "0 first", "zz 敵", "and", "a.b", "it's"];

/** As the editor's fields and dialogs do: a name with a fault is refused with it. */
const unless = (fault, rename) => (fault ? toast(fault) : rename());

const reshape = (file, edit) => () => refactorUnlessLuckChanges(file.path, "Go on", edit);

/** For each kind of refactoring, every place where it can be asked for now. */
function refactorings(to) {
  const files = [...getState().files.values()];
  const ofKind = (kind) => files.filter((file) => file.kind === kind);
  const visits = ofKind("behaviour").flatMap((file) =>
    walkBehaviour(file.document.root).map((visit) => ({ ...visit, file })),
  );
  const nodes = visits.filter(({ kind }) => kind === "node");
  const rename = (named) => () => unless(renameFault(named, to), () => renameEverywhere(named, to));
  const extractions = nodes
    .filter(({ element }) => !calleeOf(element))
    .map(({ file, element: { id } }) => [
      `extract ${id} from ${file.name}`,
      reshape(file, () => extractSubtree(file.path, id, `Part ${id}`)),
    ]);
  return [
    // Twice, as it has the most places to go wrong.
    extractions,
    extractions,
    nodes
      .filter(({ element }) => calleeOf(element))
      .map(({ file, element: { id } }) => [
        `inline ${id} in ${file.name}`,
        reshape(file, () => editBehaviour(file.path, "Inline", (draft) => inlineSubtree(draft, id, file.name))),
      ]),
    visits
      .filter(({ kind }) => kind === "state")
      .flatMap(({ file, element, parent }) =>
        parent.element.states.map(({ id }) => [
          `group ${element.id} and ${id} in ${file.name}`,
          reshape(file, () => editBehaviour(file.path, "Wrap", (draft) => wrapStates(draft, [element.id, id]))),
        ]),
      ),
    ofKind("behaviour").flatMap(({ name: owner, document }) =>
      Object.keys(document.variables ?? {})
        .filter((name) => name !== to)
        .map((name) => [`rename the variable ${name} of ${owner} to ${to}`, rename({ kind: "variable", owner, name })]),
    ),
    usageIndex()
      .all.filter(({ kind, name }) => kind === "event" && name !== to)
      .map(({ name }) => [`rename the event ${name} to ${to}`, rename({ kind: "event", name })]),
    ofKind("level").flatMap(({ path, document }) =>
      document.objects
        .filter(({ name, type }) => name !== to && (name || (type !== "wall" && type !== "waypoint")))
        .map((object) => [
          `rename ${object.id} in ${path} to ${to}`,
          () => unless(objectNameFault(path, object, to), () => renameObject(path, object, to)),
        ]),
    ),
    ofKind("scenario").flatMap(({ path, document }) =>
      (document.agents ?? [])
        .filter(({ id }) => id !== to)
        .map((agent) => [
          `rename ${agent.id} in ${path} to ${to}`,
          () => unless(agentNameFault(document, agent, to), () => renameAgent(path, agent.id, to)),
        ]),
    ),
    files
      .filter(({ kind, document }) => kind !== "project" && kind !== "scenario" && document.name !== to)
      .map((file) => [`rename ${file.path} to ${to}`, () => renameFile(file, to)]),
  ].filter((places) => places.length > 0);
}

/** Where everyone is after each second, as text. */
function positionsIn(scenario) {
  const simulation = new Simulation(projectOf(getState()), { scenario, seed: 1 });
  const positions = [];
  while (simulation.tick < Math.min(TICKS, simulation.length)) {
    simulation.step();
    if (simulation.tick % 60 === 0) positions.push(simulation.game.actors.map(({ x, y }) => [x, y]));
  }
  return JSON.stringify(positions);
}

function reasonsGiven() {
  const { toasts, question } = useNotices.getState();
  return toasts.length + (question ? 1 : 0) + (useRefactorQuestion.getState().question ? 1 : 0);
}

const errors = () => checkAll([...getState().files.values()]).filter(({ severity }) => severity === "error");

/** Undoes edits until `isRight` holds again, and names the last one undone. */
function culpritOf(done, isRight) {
  return done.findLast(() => {
    undo();
    return isRight();
  });
}

test.each(SAMPLE_NAMES)(
  "refactorings leave the runs of the %s sample as they were",
  (sample) => {
    const files = sampleFiles(sample);
    loadProject({ folder: sample, files });
    const runs = new Map([...projectOf(getState()).scenario.keys()].map((name) => [name, positionsIn(name)]));
    const step = fc.record({ kind: fc.nat(), place: fc.nat(), to: fc.constantFrom(...NAMES) });
    for (let seed = 1; seed <= FUZZ; seed++) {
      loadProject({ folder: sample, files });
      const done = [];
      for (const { kind, place, to } of fc.sample(fc.noBias(step), { seed, numRuns: EDITS })) {
        const kinds = refactorings(to);
        const places = kinds[kind % kinds.length];
        const [what, refactor] = places[place % places.length];
        const steps = getState().undoSteps.length;
        useNotices.setState({ toasts: [], question: undefined });
        useRefactorQuestion.setState({}, true);
        refactor();
        if (getState().undoSteps.length > steps) done.push(`${what}, with seed ${seed}`);
        else expect(reasonsGiven(), `a reason not to ${what}`).toBe(1);
      }
      expect(done.length).toBeGreaterThan(EDITS / 2);
      const [error] = errors();
      if (error) expect.fail(`${error.message} That came of: ${culpritOf(done, () => errors().length === 0)}`);
      for (const [scenario, positions] of runs) {
        const isSame = () => positionsIn(scenario) === positions;
        if (!isSame()) expect.fail(`The run of ${scenario} was changed by: ${culpritOf(done, isSame)}`);
      }
    }
  },
  120_000 * FUZZ,
);
