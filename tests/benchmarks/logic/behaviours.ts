// The three workloads as behaviour files. Their actions are a game's own nodes: see sortie.ts.

const LOW = "health < 30 and distance > 5";

function behaviour(root, names = []) {
  const number = { type: "number", default: 0 };
  const variables = Object.fromEntries(["health", "distance", "ammo", "noise", ...names].map((name) => [name, number]));
  return { format: "sortie.behaviour", version: 1, variables, root };
}

/** Only leaves touch the timer. */
function state(number, id, transitions, states = undefined) {
  const timer = states ? {} : { timer: "timer" };
  return {
    id,
    enter: [{ id: `${id}-enter`, type: "begin", params: { code: 3 * number + 1, ...timer } }],
    do: { id: `${id}-update`, type: "update", params: { code: 3 * number + 2, ...timer } },
    exit: [{ id: `${id}-exit`, type: "begin", params: { code: 3 * number + 3 } }],
    transitions: Object.entries(transitions).map(([to, when]) => ({ id: `${id}-to-${to}`, to, when })),
    states,
  };
}

const machine = (states) => behaviour({ id: "root", type: "machine", states }, ["timer"]);

const fsm = machine([
  state(0, "idle", { flee: LOW, chase: "distance < 40", patrol: "timer >= 20" }),
  state(1, "patrol", { flee: LOW, chase: "distance < 40 or noise > 120", idle: "timer >= 30" }),
  state(2, "chase", { flee: LOW, attack: "distance < 15 and ammo > 10", patrol: "distance > 70" }),
  state(3, "attack", { flee: LOW, reload: "ammo <= 10", chase: "distance > 25" }),
  state(4, "reload", { chase: "timer >= 8 and distance < 40", idle: "timer >= 8" }),
  state(5, "flee", { idle: "health > 50", reload: "distance > 100 and ammo < 40" }),
]);

const hsm = machine([
  state(0, "normal", { emergency: LOW }, [
    state(1, "peace", { combat: "distance < 40" }, [
      state(2, "idle", { inspect: "noise > 120", patrol: "timer >= 10" }),
      state(3, "patrol", { inspect: "noise > 120", idle: "timer >= 15" }),
      state(4, "inspect", { patrol: "timer >= 6" }),
    ]),
    state(5, "combat", { peace: "distance > 70" }, [
      state(6, "chase", { reload: "ammo <= 10", attack: "distance < 15" }),
      state(7, "attack", { reload: "ammo <= 10", chase: "distance > 25" }),
      state(8, "reload", { chase: "timer >= 8" }),
    ]),
    { id: "resume", kind: "history", deep: true },
  ]),
  state(9, "emergency", { resume: "health > 50" }, [
    state(10, "escape", { recover: "distance > 90" }, [
      state(11, "sprint", { dodge: "noise > 100", hide: "timer >= 12" }),
      state(12, "dodge", { sprint: "timer >= 3" }),
      state(13, "hide", { sprint: "distance < 20" }),
    ]),
    state(14, "recover", { escape: "distance < 50" }, [
      state(15, "bandage", { rest: "timer >= 6" }),
      state(16, "rest", { scan: "noise > 110", bandage: "timer >= 10" }),
      state(17, "scan", { rest: "timer >= 4" }),
    ]),
  ]),
]);

const parent =
  (type) =>
  (number, ...children) => ({ id: `n${number}`, type, children });
const [sequence, selector, reactive] = ["sequence", "selector", "reactive-selector"].map(parent);
const check = (number, when) => ({ id: `n${number}`, type: "condition", params: { when } });
const work = (code, ticks) => ({ id: `n${code}`, type: "work", params: { code, ticks } });

const bt = behaviour(
  reactive(
    0,
    sequence(1, check(2, LOW), work(3, 6), work(4, 4), work(5, 5)),
    sequence(
      6,
      check(7, "distance < 15"),
      check(8, "ammo > 10"),
      work(9, 2),
      selector(10, sequence(11, check(12, "noise > 64"), work(13, 3)), work(14, 2)),
    ),
    sequence(15, check(16, "ammo <= 10"), work(17, 3), work(18, 4)),
    sequence(19, check(20, "distance < 40 and health >= 50"), work(21, 5), check(22, "distance < 25"), work(23, 2)),
    sequence(24, check(25, "noise > 120"), work(26, 2), work(27, 6)),
    sequence(28, work(29, 8), work(30, 4)),
  ),
);

export const behaviours = { fsm, hsm, bt };
