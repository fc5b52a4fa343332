import { expect, test } from "vitest";
import { workingOf } from "../../debugger/index.ts";
import { Runtime } from "../../runtime/index.ts";
import { compile } from "../runtime/builders.ts";

test("a token shows its whole queue: who rests, who has a turn and who waits", () => {
  const swing = { id: "swing", type: "wait", params: { seconds: 1 } };
  const params = { name: "melee", scope: "world", capacity: 2, waits: true, rest: 5 };
  const root = { id: "turns", type: "token", params, children: [swing] };
  const runtime = new Runtime({ behaviours: { a: { format: "sortie.behaviour", version: 1, root } }, compile });
  const agents = [1, 2, 3].map((id) => runtime.spawn("a", { id }));
  for (const agent of agents) agent.tick(1);
  agents[0].tick(1);
  const { rows } = workingOf(agents[2]).find(({ id }) => id === "turns");
  expect(rows.map(({ entity, marked, value }) => [entity, marked ?? value])).toEqual([
    [1, "resting"],
    [2, "has its turn"],
    [3, "waiting"],
  ]);
});
