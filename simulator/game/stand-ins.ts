import { standardExtensions } from "../../runtime/catalogue.ts";
import {
  defineCondition,
  defineNode,
  type Extensions,
  type LoadedNode,
  type NodeDefinition,
  type Tick,
} from "../../runtime/index.ts";
import { declarationsOf, dimensionsOf, ownNodesOf, specOfOwnNode } from "../../schemas/catalogue/own-nodes.ts";
import type { OwnNode } from "../../schemas/formats/catalogue.ts";
import type { ElementRef } from "../../schemas/formats/debugging.ts";
import type { Project } from "../../schemas/project.ts";
import { playedNode, playedQuery, playedSense } from "./played.ts";

export type Answer = "success" | "failure";

/** What a designer has answered by hand, by `answerKey`. An action uses its answer up; a condition keeps it. */
export type Answers = Record<string, Answer>;

/** For one node. Recordings made by Sortie 0.1 hold answers for every node of a type. */
export function answerKey(agent: number, to: ElementRef | string): string {
  return `${agent} ${typeof to === "string" ? to : JSON.stringify([to.behaviour, to.id])}`;
}

const ENTERED_AT = 0;

function runChildren(run: Tick, node: LoadedNode) {
  for (let i = run.runningChild(node)?.position ?? 0; i < node.children.length; i++) {
    const status = run.tick(node.children[i]!);
    if (status !== "success") return status;
  }
  return "success";
}

function standInFor(own: OwnNode, answers: () => Answers | undefined): NodeDefinition {
  const spec = specOfOwnNode(own);
  const { result = "success", seconds = 1 } = own.standIn ?? {};
  const keyOfAnswer = ({ agent }: Tick, node: LoadedNode) => {
    const given = answers();
    return given && [answerKey(agent.id, node), answerKey(agent.id, own.type)].find((key) => key in given);
  };
  if (spec.children) return defineNode({ ...spec, tick: runChildren });
  if (own.kind === "condition") {
    return defineCondition({
      ...spec,
      test(run, node) {
        const isTrue = (answers()?.[keyOfAnswer(run, node) ?? ""] ?? result) === "success";
        if (!isTrue && run.isExplaining) run.explain(node, "its stand-in answers false");
        return isTrue;
      },
    });
  }
  return defineNode({
    ...spec,
    memory: 1,
    enter(run, node) {
      run.set(node, ENTERED_AT, run.clock);
      // An answer that came too late for its last run is not for this one.
      delete answers()?.[answerKey(run.agent.id, node)];
    },
    tick(run, node) {
      const key = keyOfAnswer(run, node) ?? "";
      const byHand = answers()?.[key];
      delete answers()?.[key];
      const isDue = result !== "manual" && run.hasPassed(run.get(node, ENTERED_AT), seconds);
      const status = byHand ?? (isDue ? result : "running");
      if (status === "failure" && run.isExplaining) {
        run.explain(node, byHand ? "it was failed by hand" : "its stand-in is set to fail");
      }
      return status;
    },
    progress: (run, node) =>
      result === "manual" || seconds === 0 ? undefined : Math.min(1, (run.clock - run.get(node, ENTERED_AT)) / seconds),
  });
}

/** Everything built in, with stand-ins for all that only the game has. A node with children runs them as a sequence does. */
export function previewExtensions(
  project: Pick<Project, "catalogue"> & Partial<Pick<Project, "project">>,
  answers: () => Answers | undefined = () => undefined,
): Extensions {
  const { senses, queries } = declarationsOf(project);
  const nodes = Array.from(ownNodesOf(project).values(), (own) =>
    own.standIn?.behaviour === undefined ? standInFor(own, answers) : playedNode(own, own.standIn.behaviour),
  );
  return {
    bodies: standardExtensions.bodies,
    nodes: [...standardExtensions.nodes, ...nodes],
    functions: [
      ...standardExtensions.functions,
      ...Object.entries(queries).map(([name, query]) => playedQuery(name, query)),
    ],
    ownSenses: new Map(Object.entries(senses).map(([name, sense]) => [name, playedSense(name, sense)])),
    dimensions: dimensionsOf(project),
  };
}
