// The `events` workload: a guard as a game would have it, in teams of ten, with timers, senses, events, a tally and a token.
import { Runtime } from "../../../runtime/index.ts";
import { ammoAt, attackerAt, damageAt, distanceAt, healthAt, isHitAt, noiseAt, seedsFor, TEAM_SIZE } from "./signal.ts";
import { DT, nodes } from "./sortie.ts";

const FROM_POST = "distance(position, post)";
const NOISY = "noise * 2 > 240";
const WOUNDED = { on: "hit", when: "health < 20", to: "flee" };

const work = (code, ticks) => ({ id: `n${code}`, type: "work", params: { code, ticks } });
const numbered = (id, transitions) => transitions.map((transition, place) => ({ id: `${id}-${place}`, ...transition }));

function leaf(number, id, transitions, tree = undefined) {
  return {
    id,
    enter: [{ id: `${id}-enter`, type: "begin", params: { code: 2 * number + 1 } }],
    do: tree ?? { id: `${id}-update`, type: "update", params: { code: 2 * number + 2 } },
    transitions: numbered(id, transitions),
  };
}

const rounds = { id: "rounds", type: "sequence", children: [work(20, 8), work(21, 4)] };
const loud = { id: "loud", type: "condition", params: { when: "noise > 64" } };
const fire = {
  id: "fire",
  type: "reactive-selector",
  children: [{ id: "burst", type: "sequence", children: [loud, work(22, 3)] }, work(23, 2)],
};

const takeTurn = { id: "turn", type: "token", params: { name: "shoot", capacity: 2 }, children: [fire] };

const calm = {
  id: "calm",
  transitions: numbered("calm", [
    { on: "hit", when: "health - event.amount * 5 < 40", to: "alert" },
    { on: "help", when: `${FROM_POST} < 70`, to: "alert" },
    { when: `${FROM_POST} < 30`, for: 0.1, to: "alert" },
  ]),
  states: [
    leaf(0, "idle", [
      { after: 0.3, to: "patrol" },
      { when: NOISY, to: "inspect" },
    ]),
    leaf(
      1,
      "patrol",
      [
        { done: "success", to: "idle" },
        { when: NOISY, to: "inspect" },
      ],
      rounds,
    ),
    leaf(2, "inspect", [{ after: 0.2, to: "rest" }]),
    leaf(3, "rest", [
      { when: "health + ammo > 120", for: 0.1, to: "patrol" },
      { after: 0.5, to: "idle" },
    ]),
  ],
};

const callForHelp = { id: "call", type: "send", params: { event: "help", to: "team" } };

const alert = {
  id: "alert",
  enter: [
    { id: "rarely", type: "cooldown", params: { seconds: 2.5 }, children: [callForHelp] },
    { id: "pick", type: "begin", params: { code: { expr: "amountOf(threat, highest(threat))" } } },
  ],
  transitions: numbered("alert", [{ when: `${FROM_POST} > 70`, for: 0.1, to: "calm" }]),
  states: [
    leaf(4, "chase", [WOUNDED, { when: "ammo <= 10", to: "reload" }, { when: `${FROM_POST} < 40`, to: "attack" }]),
    leaf(5, "attack", [WOUNDED, { done: "any", to: "chase" }], takeTurn),
    leaf(6, "reload", [{ after: 0.15, to: "chase" }]),
    leaf(7, "flee", [{ when: "health * 2 - noise > 60", to: "chase" }]),
  ],
};

const grudge = { tally: "threat", entity: { expr: "event.sender" }, amount: { expr: "event.amount" } };
const keepScore = {
  id: "score",
  type: "on-event",
  params: { event: "hit", each: true },
  children: [{ id: "add", type: "add-to-tally", params: grudge }],
};

const number = { type: "number", default: 0 };

const guard = {
  format: "sortie.behaviour",
  version: 1,
  body: "guard",
  variables: {
    health: number,
    ammo: number,
    post: { type: "point", default: [20, 20] },
    threat: { type: "tally", capacity: 4 },
  },
  background: [keepScore],
  root: { id: "root", type: "machine", states: [calm, alert] },
};

const guardBody = {
  type: "guard",
  label: "Guard",
  nodes: [],
  senses: {
    position: { type: "point", label: "Position", read: (body) => body },
    noise: { type: "number", label: "Noise", read: (body) => body.noise },
  },
};

export function sortieGuards(_workload, count) {
  const runtime = new Runtime({ behaviours: { guard }, nodes, bodies: [guardBody] });
  const seeds = seedsFor(count);
  const hashes = new Int32Array(count);
  // One body serves all, since each agent reads it straight after it is written.
  const body = { hashes, x: 0, y: 0, noise: 0 };
  for (let i = 0; i < count; i++) runtime.spawn("guard", { body, team: String(Math.floor(i / TEAM_SIZE)) });
  const { agents } = runtime;
  const hit = { sender: 1, amount: 1 };
  const [health, ammo] = ["health", "ammo"].map((name) => agents[0].variable(name));
  return {
    hashes,
    runtime,
    agents,
    tick(t) {
      for (let i = 0; i < count; i++) {
        const agent = agents[i];
        agent.setNumber(health, healthAt(t, seeds[i]));
        agent.setNumber(ammo, ammoAt(t, seeds[i]));
        body.x = distanceAt(t, seeds[i]);
        body.y = seeds[i] & 31;
        body.noise = noiseAt(t, seeds[i]);
        if (isHitAt(t, seeds[i])) {
          hit.sender = attackerAt(t, seeds[i]);
          hit.amount = damageAt(t);
          agent.send("hit", hit);
        }
        agent.tick(DT);
      }
    },
  };
}
