// One tick of a state machine. docs/behaviours.md has the same steps in words.
import { EVENT_COUNT, OUTCOMES } from "../../schemas/program/instructions.ts";
import { Condition, Value } from "../code/values.ts";
import { Answer, type Builder, fixedRegister } from "../core/builder.ts";
import type { Node, State } from "../core/elements.ts";
import { type EventSource, eventAt } from "../core/event-data.ts";
import { forActiveStates } from "./active.ts";
import { gameRound } from "./game-rules.ts";
import { Moves } from "./moves.ts";
import { Macrosteps } from "./scxml-rules.ts";
import { sampleConditions } from "./timers.ts";

const finalsOf = ({ children }: State) => children.filter(({ form }) => form === "final");

function hasEnded(root: State): Condition {
  return Condition.any(finalsOf(root).map((final) => final.isActive));
}

function statusOf(root: State): Answer {
  const withFinal = (otherwise: Value, final: State) =>
    final.isActive.choose(OUTCOMES.indexOf(final.result), otherwise);
  return new Answer(finalsOf(root).reduce(withFinal, Value.of(OUTCOMES.indexOf("running"))));
}

/** Runs `write` for each of this tick's events. A machine inside a tree hears none on its first tick. */
function forEachEvent(code: Builder, machine: Node, isStarting: Condition, write: (event: EventSource) => void): void {
  const count = fixedRegister(EVENT_COUNT);
  code.if(count.isTrue.and(machine.isRoot ? Condition.of(true) : isStarting.not), () =>
    code.count(count, (index) => write(eventAt(code, index))),
  );
}

/** Outermost first. One that has finished stays finished until its state is entered again. */
function tickActivities(code: Builder, root: State): void {
  forActiveStates(
    code,
    root,
    ({ activity }) => activity !== undefined,
    ({ activity }) => code.if(activity!.isActive.or(activity!.endedIn("any").not), () => code.tick(activity!)),
  );
}

function tickByGameRules(code: Builder, moves: Moves, start: () => Condition): void {
  const { root } = moves;
  const end = code.label();
  const stopIfEnded = () => code.if(hasEnded(root), () => code.goTo(end));
  moves.beginRound(undefined);
  const isStarting = start();
  stopIfEnded();
  sampleConditions(code, root);
  if (root.family.some(({ transitions }) => transitions.some(({ events }) => events.length > 0))) {
    forEachEvent(code, root.machine, isStarting, (event) => {
      moves.beginRound(event);
      gameRound(code, moves, code.keep(event("name")));
      stopIfEnded();
    });
    moves.beginRound(undefined);
  }
  gameRound(code, moves, undefined);
  stopIfEnded();
  tickActivities(code, root);
  code.place(end);
}

/** A macrostep does nothing once the machine has ended. */
function tickByScxmlRules(code: Builder, moves: Moves, start: () => Condition): void {
  const { root } = moves;
  const goesOn = hasEnded(root).not;
  const macrosteps = new Macrosteps(code, moves, goesOn.not);
  code.do("begin raising");
  const isStarting = start();
  sampleConditions(code, root);
  macrosteps.run();
  forEachEvent(code, root.machine, isStarting, (event) => code.if(goesOn, () => macrosteps.run(event)));
  code.if(goesOn, () => tickActivities(code, root));
  code.if(code.apply("has raised", []).isTrue, () => macrosteps.run());
  code.do("end raising");
}

export function tickMachine(code: Builder, machine: Node): void {
  const moves = Moves.of(code, machine);
  const { root } = moves;
  function start(): Condition {
    const isStarting = code.register();
    const isNew = root.children.length > 0 ? root.inside.part(0).isAtLeast(1).not : Condition.of(true);
    code.answers.add(isStarting.at);
    code.if(
      isNew,
      () => {
        moves.start();
        code.set(isStarting, 1);
      },
      () => code.set(isStarting, 0),
    );
    return isStarting.isTrue;
  }
  (moves.isScxml ? tickByScxmlRules : tickByGameRules)(code, moves, start);
  // The root is entered once and never left: when it has finished it rests in its final state.
  code.answer(machine.isRoot ? "running" : statusOf(root));
}

/** Ticks the behaviour's root, and gives the agent's answer. */
export function statusOfRoot(code: Builder, root: Node): Answer {
  const answer = code.tick(root);
  return root.chart ? statusOf(root.chart) : answer;
}

export function exitMachine(code: Builder, machine: Node): void {
  const moves = Moves.of(code, machine);
  moves.exitInside(moves.root);
  moves.forgetChosen();
}

export function repairMachine(code: Builder, machine: Node): void {
  const moves = Moves.of(code, machine);
  if (!moves.isScxml) moves.beginRound(undefined);
  moves.repair(moves.root);
}
