import { AGENTS, CROWD, contest } from "../contest.ts";
import { hand } from "./hand.ts";
import { sortie } from "./sortie.ts";
import { fliesTrue } from "./workload.ts";
import { yuka } from "./yuka.ts";

/** All fly the same ticks, since a flock thickens as it goes. */
export function flockRows(isQuick) {
  const entrants = Object.entries({ hand, sortie, yuka }).map(([implementation, create]) => {
    return { implementation, agents: AGENTS, ticks: isQuick ? 1 : 3, checksumOk: fliesTrue(create), create };
  });
  const crowd = { ...entrants.find(({ create }) => create === sortie), agents: CROWD };
  return contest("flock", isQuick ? entrants : [...entrants, crowd], isQuick ? 3 : 11);
}
