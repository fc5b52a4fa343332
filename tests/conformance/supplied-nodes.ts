import { defineCondition, defineNode } from "../../runtime/index.ts";

const about = { label: "Own", category: "actions", description: "", params: {} };

/** Nodes as a game would define them: they keep memory, drive their children, look ahead and throw. */
export const suppliedNodes = [
  defineNode({
    ...about,
    type: "work",
    params: { ticks: { type: "number", label: "Ticks" }, into: { type: "variable", label: "Into" } },
    memory: 1,
    lasting: 1,
    enter: (run, node) => run.setLasting(node, 0, run.getLasting(node, 0) + 1),
    tick(run, node) {
      run.set(node, 0, run.get(node, 0) + 1);
      if (run.getLasting(node, 0) % 5 === 4) throw new Error("worn out");
      return run.get(node, 0) >= run.number(node.params.ticks) ? "success" : "running";
    },
    exit: (run, node, outcome) => run.write(node.params.into, (run.get(node, 0) + outcome.length) % 7),
  }),
  defineCondition({ ...about, type: "lucky", test: (run) => run.random() < 0.6 }),
  defineNode({
    ...about,
    type: "eager",
    children: "many",
    preempts: true,
    lookAhead: "selector",
    tick(run, node) {
      const running = run.runningChild(node);
      const first = running ? run.firstReady(node, running) : 0;
      if (running && first !== running.position) run.halt(running);
      const statuses = node.children.slice(first);
      for (const child of statuses) {
        const status = run.tick(child);
        if (status !== "failure") return status;
      }
      return "failure";
    },
  }),
  defineNode({
    ...about,
    type: "race",
    children: "many",
    concurrent: true,
    tick(run, { children }) {
      const statuses = children.map((child) =>
        run.resultOf(child) === "running" ? run.tick(child) : run.resultOf(child),
      );
      return statuses.includes("success") ? "success" : statuses.includes("running") ? "running" : "failure";
    },
  }),
];
