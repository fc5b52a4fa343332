import { createActor, createMachine } from "xstate";
import { behaviours } from "./behaviours.ts";
import { CONDITIONS, enemiesFor, populationOf } from "./peers.ts";

// One event a tick, and the context is changed in place: `assign` would copy it.
const TICK = { type: "tick" };

function transitionOf({ to, when }) {
  const holds = CONDITIONS[when];
  return { target: `#${to}`, guard: ({ context }) => holds(context.enemy) };
}

function childrenOf({ states }, ancestors) {
  const entries = states.map((state) => [state.id, stateOf(state, [...ancestors, state])]);
  return { initial: states[0].id, states: Object.fromEntries(entries) };
}

function stateOf(state, path) {
  const { id } = state;
  if (state.kind === "history") return { id, type: "history", history: "deep" };
  const [enterCode, exitCode] = [state.enter[0].params.code, state.exit[0].params.code];
  const exit = ({ context }) => context.enemy.act(exitCode);
  if (state.states)
    return { id, entry: ({ context }) => context.enemy.act(enterCode), exit, ...childrenOf(state, path) };

  const updateCodes = path.map((each) => each.do.params.code);
  function update({ context }) {
    for (const code of updateCodes) context.enemy.act(code);
    context.enemy.timer++;
  }
  function entry(args) {
    args.context.enemy.act(enterCode);
    args.context.enemy.timer = 0;
    update(args);
  }
  // In xstate inner beats outer, so each leaf has a copy of its parents' transitions before its own.
  const transitions = path.flatMap((each) => each.transitions).map(transitionOf);
  return { id, entry, exit, on: { tick: [...transitions, { actions: update }] } };
}

export function xstate(workload, count) {
  const machine = createMachine({
    context: ({ input }) => ({ enemy: input }),
    ...childrenOf(behaviours[workload].root, []),
  });
  const enemies = enemiesFor(count);
  const actors = enemies.map((input) => createActor(machine, { input }).start());
  return populationOf(enemies, (t) => {
    // Starting was tick 0.
    for (let i = 0; t > 0 && i < count; i++) {
      enemies[i].sense(t);
      actors[i].send(TICK);
    }
  });
}
