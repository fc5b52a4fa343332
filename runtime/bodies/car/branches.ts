import { fail } from "../../toolbox/world/failures.ts";
import { FAR } from "../../toolbox/world/senses.ts";
import { type CarBody, defineCarNode, forCars } from "./body.ts";
import { branchOf, courseOf, intoBranch, leaveBranch } from "./progress.ts";

function forkDistance(body: CarBody, index: number): number {
  const course = courseOf(body);
  if (!course || index < 0) return FAR;
  return Math.min(FAR, course.main.line.ahead(body.memory.alongMain, course.branches[index]!.fork));
}

/** The place in its course's list of the next branch ahead, or of the next of that name. -1 if there is none. */
function nextBranch(body: CarBody, name?: string): number {
  const branches = courseOf(body)?.branches;
  const wanted = name === undefined ? undefined : body.world.level.named("route", name);
  let best = -1;
  for (let i = 0; branches && i < branches.length; i++) {
    if (name !== undefined && branches[i]!.route !== wanted) continue;
    if (forkDistance(body, i) < forkDistance(body, best)) best = i;
  }
  return best;
}

export function branchDistance(body: CarBody): number {
  return forkDistance(body, nextBranch(body));
}

/** It turns on to the branch's own line this many metres before the fork: soon enough to brake for it. */
const COMMIT = 80;

export const takeBranch = defineCarNode({
  ...forCars,
  type: "take-branch",
  label: "Take a branch",
  category: "movement",
  icon: "split",
  description:
    "Makes the steering leave the route at a branch, and succeeds when it has joined it again. Fails if none lies ahead.",
  params: {
    branch: {
      type: "text",
      label: "Branch",
      description: "With none, the next.",
      refersTo: { object: "route" },
      optional: true,
    },
  },
  memory: 1,
  caption: ({ branch }) => `Take ${branch ?? "the next branch"}`,
  tick(run, node) {
    const { body } = run;
    const { memory } = body;
    if (memory.branch >= 0) run.set(node, 0, 1);
    if (run.get(node, 0) === 1) return memory.branch < 0 ? "success" : "running";
    const index = nextBranch(body, node.params.branch && run.text(node.params.branch));
    if (index < 0)
      return fail(run, node, node.params.branch ? "its route has no branch of that name" : "its route has no branch");
    const { way, start, length } = courseOf(body)!.branches[index]!;
    const metres = forkDistance(body, index);
    if (metres < Math.min(COMMIT, (way.line.length - length) / 2)) {
      memory.branch = index;
      memory.along = way.line.wrap(start - metres);
    }
    return "running";
  },
  exit({ body }) {
    const branch = branchOf(body);
    if (branch && intoBranch(branch, body.memory.along) < 0) leaveBranch(body.memory);
  },
});
