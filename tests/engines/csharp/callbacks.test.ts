// A game that spawns, removes, resets, sends, ticks and saves from inside its callbacks gets just what it would in JavaScript.
import { expect, test } from "vitest";
import { loadPrograms } from "../../../runtime/programs.ts";
import { throughJson } from "../../conformance/play-job.ts";
import { opened } from "../../recorder/flown.ts";
import { behaviour, machine, node, parent, wait } from "../../runtime/builders.ts";
import { diceFor } from "../../runtime/random-project.ts";
import { hosts, programsFor, started } from "./hosts.ts";

const MOST_AGENTS = 12;
const SPAWNED = ["one", "other", "one", "other", "one"];
const TICKS = 12;

const DEEDS = {
  remove: (agent) => agent.remove(),
  "remove another": (_agent, other) => other.remove(),
  "reset another": (_agent, other) => other.reset(),
  send: (_agent, other) => other.send("poke", { amount: 2 }),
  share: (_agent, other) => other.set("ours", other.get("ours") + 1),
  "tick another": (_agent, other) => other.tick(0.05),
  save: ({ runtime }) => runtime.snapshot(),
  "save afterwards": ({ runtime }, _other, log) => runtime.afterTick(() => log.push(runtime.snapshot())),
  throw() {
    throw new Error("As asked.");
  },
  reset(agent) {
    agent.reset();
    agent.set("n", 7);
    agent.send("poke");
  },
  spawn: ({ runtime, behaviour, id }) => runtime.agents.length < MOST_AGENTS && runtime.spawn(behaviour).set("n", id),
};

function playInJavaScript(programs) {
  const log = [];
  function act(agent, deed) {
    const { agents } = agent.runtime;
    DEEDS[deed]?.(agent, agents.find(({ id }) => id > agent.id) ?? agents[0], log);
  }
  function meddle(step, { agent }, { deed, on }) {
    log.push(`${agent.id} ${step} ${deed}`);
    if (on === step) act(agent, deed);
  }
  const game = loadPrograms(programs, {
    actions: {
      meddle: {
        enter: (call, params) => meddle("enter", call, params),
        tick(call, params) {
          meddle("tick", call, params);
          return call.elapsed >= params.seconds ? "success" : "running";
        },
        exit({ agent }, outcome) {
          log.push(`${agent.id} exit ${outcome}`);
          act(agent, agent.get("onExit"));
        },
      },
    },
    onCue: act,
    onReport: ({ agent, element }) => log.push(`${agent} report ${element?.id ?? ""}`),
  });
  for (const name of SPAWNED) game.spawn(name);
  for (let tick = 0; tick < TICKS; tick++) game.tick(0.1);
  return throughJson({ log, save: game.snapshot() });
}

function meddler({ pick, maybe }) {
  let ids = 0;
  const deeds = Object.keys(DEEDS);
  const step = () =>
    pick([
      () => node(`n${ids++}`, "meddle", { deed: pick(deeds), on: pick(["enter", "tick"]) }),
      () => node(`n${ids++}`, "meddle", { seconds: { expr: "n / 20" } }),
      () => node(`n${ids++}`, "cue", { name: pick(deeds) }),
      () => wait(`n${ids++}`, 0.1),
    ])();
  const steps = () => parent(`n${ids++}`, "sequence", step(), step(), step());
  const state = (id, to) => ({
    id,
    enter: [step()],
    do: parent(`n${ids++}`, "parallel", steps(), steps()),
    transitions: [
      { id: `${id}-poked`, to, on: "poke" },
      { id: `${id}-done`, to, done: "any" },
    ],
  });
  // Two exits that reset or tick each other's agents would never end, in any runtime.
  const onExit = maybe(pick(deeds.filter((deed) => !/reset|tick/.test(deed)))) ?? "";
  const variables = { n: 2, onExit, ours: { type: "number", scope: "team" } };
  return behaviour(machine("root", [state("a", "b"), state("b", "a")]), variables);
}

test.each(hosts)("on %s, callbacks may do all that they may in JavaScript", async (host) => {
  const ask = started(host, "game");
  for (let seed = 1; seed <= 80; seed++) {
    const dice = diceFor(seed);
    const programs = programsFor({ one: meddler(dice), other: meddler(dice) });
    const records = seed % 2 === 0;
    const { log, save, recording } = await ask({
      load: programs,
      records,
      spawn: SPAWNED,
      ticks: TICKS,
      file: records,
    });
    expect({ log, save }, `seed ${seed}`).toEqual(playInJavaScript(programs));
    if (records) expect(opened(Buffer.from(recording, "base64")).departures.first, `seed ${seed}`).toEqual([]);
  }
});
