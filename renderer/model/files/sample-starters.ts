// Starters that are a sample's own enemies, so that they cannot drift from what its scenarios check.

import bossType from "../../../samples/platformer/agents/boss.agent.json" with { type: "json" };
import crawlerType from "../../../samples/platformer/agents/crawler.agent.json" with { type: "json" };
import hopperType from "../../../samples/platformer/agents/hopper.agent.json" with { type: "json" };
import pursuerType from "../../../samples/platformer/agents/pursuer.agent.json" with { type: "json" };
import swooperType from "../../../samples/platformer/agents/swooper.agent.json" with { type: "json" };
import boss from "../../../samples/platformer/behaviours/boss.behaviour.json" with { type: "json" };
import crawler from "../../../samples/platformer/behaviours/crawler.behaviour.json" with { type: "json" };
import hopper from "../../../samples/platformer/behaviours/hopper.behaviour.json" with { type: "json" };
import pursuer from "../../../samples/platformer/behaviours/pursuer.behaviour.json" with { type: "json" };
import swooper from "../../../samples/platformer/behaviours/swooper.behaviour.json" with { type: "json" };
import guardType from "../../../samples/stealth/agents/guard.agent.json" with { type: "json" };
import riflemanType from "../../../samples/stealth/agents/rifleman.agent.json" with { type: "json" };
import guard from "../../../samples/stealth/behaviours/guard.behaviour.json" with { type: "json" };
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import type { Starter } from "./starter.ts";

/** What the sample shares with its scripted player, through the world, becomes the agent's own. */
function starterFrom(
  file: object,
  { body, colour, limits, variables: values }: NonNullable<Starter["agentType"]> & { body: string },
): Starter {
  const { name = "", note = "", variables, background, root } = file as Behaviour;
  const own = Object.entries(variables ?? {}).map(([key, { scope, ...rest }]) => [
    key,
    scope === undefined || scope === "world" ? rest : { ...rest, scope },
  ]);
  return {
    label: name,
    description: `${note} It comes with an agent type.`,
    body,
    ...(variables && { variables: Object.fromEntries(own) }),
    background,
    root,
    agentType: { colour, limits, ...(values && { variables: values }) },
  };
}

export const SAMPLE_STARTERS = {
  stealthGuard: starterFrom(guard, guardType),
  rifleman: { ...starterFrom(guard, riflemanType), label: riflemanType.name },
  crawler: starterFrom(crawler, crawlerType),
  hopper: starterFrom(hopper, hopperType),
  swooper: starterFrom(swooper, swooperType),
  pursuer: starterFrom(pursuer, pursuerType),
  platformerBoss: starterFrom(boss, bossType),
};
