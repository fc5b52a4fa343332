import { getOwn } from "../../common/records.ts";
import { Chart } from "../../schemas/chart.ts";
import { unreachableStates } from "../../schemas/checks/reachability.ts";
import { constantTruth } from "../../schemas/expression/implication.ts";
import { parseExpression } from "../../schemas/expression/parse.ts";
import { ExpressionError } from "../../schemas/expression/syntax.ts";
import type { Scenario } from "../../schemas/formats/scenario.ts";
import type { ScenarioCheck, ScenarioCheckOf } from "../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { type Visit, walkFile } from "../../schemas/walk.ts";
import { commonMetrics } from "../bodies/common/model.ts";
import { ticksIn } from "../stage/frame.ts";
import { agentChoices } from "./choices.ts";

// A check whose outcome is known before the run tests nothing. Each rule here may miss a case, but never invents one.

/** Why a check's outcome does not depend on the run. */
export interface Foregone {
  /** A whole sentence, which names the check. */
  reason: string;
  /** The check's field that is at fault. */
  field?: string;
}

interface Cause {
  cannot: "fail" | "pass";
  why: string;
  field?: string;
}

type TimedCheck = ScenarioCheckOf<"reaches" | "never" | "holds">;

/** With nothing to see, only a "never" passes. */
const withNothingToSee = (check: TimedCheck) => (check.type === "never" ? "fail" : "pass");

function emptyWindow(check: TimedCheck, { seconds = 60 }: Scenario): Cause | undefined {
  const { from = 0, until } = check;
  const cannot = withNothingToSee(check);
  // States are entered during a tick, and conditions are tested after it.
  const [first, last] = check.type === "holds" ? [1, ticksIn(seconds)] : [0, ticksIn(seconds) - 1];
  if (ticksIn(from) > last)
    return { cannot, field: "from", why: `it looks from ${from} s, but the scenario ends at ${seconds} s` };
  if (until !== undefined && ticksIn(until) < Math.max(first, ticksIn(from)))
    return { cannot, field: "until", why: `there is no time from ${from} s until ${until} s` };
  return undefined;
}

/** Why no run can enter the state, if none can. */
function whyNeverEntered(visit: Visit): string | undefined {
  if (visit.absent) return "is disabled";
  if (visit.kind === "state" && visit.element.kind === "history") return "is a history, which is never active";
  const holders = new Set<unknown>();
  for (let step: Visit | undefined = visit; step; step = step.parent) {
    holders.add(step.element);
    if (step.kind !== "node" || step.element.type !== "machine") continue;
    if (unreachableStates(new Chart(step.element, step.path)).some(({ element }) => holders.has(element)))
      return "is unreachable";
  }
  return undefined;
}

function deadState(check: TimedCheck, scenario: Scenario, project: Project): Cause | undefined {
  const { agent, state } = check;
  const agentType = project.agent.get(agentChoices(project, scenario).get(agent) ?? "");
  if (state === undefined || !agentType) return undefined;
  const used =
    agentType.behaviour === undefined ? [] : [...behavioursFrom(agentType.behaviour, project.behaviour).keys()];
  // Nothing can be said of the states in a file that cannot be read.
  if (used.some((name) => !project.behaviour.has(name))) return undefined;
  const reasons = used
    .flatMap((name) => project.behaviour.get(name) ?? [])
    .flatMap(walkFile)
    .filter(({ kind, element }) => kind === "state" && element.id === state)
    .map(whyNeverEntered);
  if (reasons.includes(undefined)) return undefined;
  const why = reasons[0] ? `the state "${state}" ${reasons[0]}` : `"${agent}" has no state "${state}"`;
  return { cannot: withNothingToSee(check), field: "state", why };
}

function constantCondition({ when, state, from }: ScenarioCheckOf<"holds">): Cause | undefined {
  let truth: boolean | undefined;
  try {
    truth = constantTruth(parseExpression(when));
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
  }
  if (truth === false) return { cannot: "pass", field: "when", why: "its condition is never true" };
  // With a state or a later start, it still tests that the agent gets there alive.
  if (!truth || state !== undefined || from) return undefined;
  return {
    cannot: "fail",
    field: "when",
    why: when.trim() === "true" ? "it has no condition yet" : "its condition is always true",
  };
}

function emptyBounds({ metric, min, max }: ScenarioCheckOf<"metric">): Cause | undefined {
  if (min === undefined && max === undefined) return { cannot: "fail", why: "it has no bounds" };
  if (min !== undefined && max !== undefined && min > max)
    return { cannot: "pass", field: "max", why: `nothing is at least ${min} and at most ${max}` };
  // The metrics that every body has start at 0, and only go up.
  if (!getOwn(commonMetrics, metric)) return undefined;
  const why = `${metric} is never under 0`;
  if (max !== undefined) return max < 0 ? { cannot: "pass", field: "max", why } : undefined;
  return (min ?? 0) <= 0 ? { cannot: "fail", field: "min", why } : undefined;
}

function causeOf(check: ScenarioCheck, scenario: Scenario, project: Project): Cause | undefined {
  if (check.share === 0) return { cannot: "fail", field: "share", why: "it need hold in none of the seeds" };
  if (check.type === "no-trouble") return undefined;
  if (check.type === "metric") return emptyBounds(check);
  if (check.type === "beats")
    return check.agent === check.other
      ? { cannot: "pass", field: "other", why: `it compares "${check.agent}" with itself` }
      : undefined;
  const cause = emptyWindow(check, scenario) ?? deadState(check, scenario, project);
  return cause ?? (check.type === "holds" ? constantCondition(check) : undefined);
}

/** Set if the check cannot fail, or cannot pass. */
export function foregoneOutcome(check: ScenarioCheck, scenario: Scenario, project: Project): Foregone | undefined {
  const cause = causeOf(check, scenario, project);
  return cause && { reason: `"${check.name}" cannot ${cause.cannot}: ${cause.why}.`, field: cause.field };
}
