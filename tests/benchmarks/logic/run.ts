import { AGENTS, CROWD, contest } from "../contest.ts";
import { BY_HANDLERS, IMPLEMENTATIONS } from "./implementations.ts";
import { CHECKSUMS, checksumOf } from "./signal.ts";

/** These take a hundred times as long, so they have short turns. Each agent's signal has its own phase, so any ticks will do. */
const SLOW = ["xstate", "behavior3js", "mistreevous"];

function entrantsFor(workload, isQuick) {
  const all = Object.entries(IMPLEMENTATIONS[workload]).filter(([name]) => !isQuick || name !== BY_HANDLERS);
  const entrants = all.map(([implementation, create]) => {
    const isSlow = SLOW.includes(implementation);
    const checks = Object.entries(CHECKSUMS[workload]).slice(0, isSlow && isQuick ? 1 : undefined);
    return {
      implementation,
      agents: AGENTS,
      ticks: (isSlow ? 1 : 32) * (isQuick ? 1 : 4),
      checksumOk: checks.every(([agents, checksum]) => checksumOf(create(workload, Number(agents))) === checksum),
      create: (agents) => create(workload, agents),
    };
  });
  const usual = entrants.find(({ implementation }) => implementation === "sortie");
  // The largest heap comes last, since weighing each one takes full collections.
  return [{ ...usual, agents: CROWD, ticks: usual.ticks / 8 }, ...entrants];
}

const inReadingOrder = (a, b) =>
  a.agents - b.agents || (a.implementation === BY_HANDLERS) - (b.implementation === BY_HANDLERS);

export function logicRows(isQuick) {
  // All are checked before any is timed, so that the runtime has met every kind of node, as it would have in a game.
  const fields = Object.keys(CHECKSUMS).map((workload) => [workload, entrantsFor(workload, isQuick)]);
  return fields.flatMap(([workload, entrants]) => contest(workload, entrants, isQuick ? 3 : 15).sort(inReadingOrder));
}
