import { messageOf } from "../../common/message-of.ts";
import { behaviourSchema } from "../../schemas/formats/behaviour.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { type Hit, TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import { currentVersion } from "../../schemas/formats/migrations.ts";
import type { GameOrder, GameReport, OrderResult } from "../../schemas/link.ts";
import type { Agent } from "../core/agent.ts";
import { LoadError, type Status, type Tracer } from "../core/program.ts";
import type { Runtime } from "../core/runtime.ts";
import { Breakpoints } from "../debug/breakpoints.ts";
import { Journal } from "../debug/journal.ts";
import { conditionFaultIn, conditionObserver, observerOf } from "../debug/observer.ts";
import { type Explanation, explainTick, reasonsById } from "../debug/reasons.ts";
import { workingOf } from "../debug/working.ts";
import type { Reloader } from "./reloader.ts";
import { agentRows, nameOf, variablesOf, withoutInfinities } from "./views.ts";

/** A game cannot be run again, so reasons are gathered as it goes: in a larger crowd, only for the watched agent. */
const MOST_AGENTS_EXPLAINED = 100;

interface Followed {
  tracer: Tracer;
  /** The last step in which it was ticked, and what it answered. */
  step: number;
  status: Status;
  explanation?: Explanation;
}

function both(first: Tracer, second: Tracer): Tracer {
  const tracers = [first, second];
  return {
    enter: (element) => void tracers.map((each) => each.enter(element)),
    exit: (element, outcome) => void tracers.map((each) => each.exit(element, outcome)),
    take: (transition) => void tracers.map((each) => each.take(transition)),
    hear: (event) => void tracers.map((each) => each.hear?.(event)),
  };
}

function checked([name, document]: [string, unknown]): [string, Behaviour] {
  const issue = behaviourSchema(currentVersion("behaviour")).safeParse(document).error?.issues[0];
  if (issue) throw new LoadError(name, undefined, `At "${issue.path.join(".")}": ${issue.message}`);
  return [name, document as Behaviour];
}

/** The debugger inside a game, for as long as one editor is attached. */
export class Attachment {
  paused = false;
  private pausesAgain = false;
  private hit: Hit | undefined;
  private watched: Agent | undefined;
  private seconds: number;
  /** A step is one pass of the game over its agents, whether it ticks the runtime or each of them itself. */
  private steps = 0;
  private isInStep = false;
  private readonly followed = new Map<Agent, Followed>();
  private readonly journal = new Journal<Agent>(() => Math.round(this.seconds * TICKS_PER_SECOND));
  private readonly breakpoints = new Breakpoints<Agent>({
    nameOf,
    kindOf: (agent) => agent.behaviour,
    isCalled: (agent, name) => nameOf(agent) === name,
  });
  private readonly own: Pick<Runtime["services"], "cue" | "report" | "forget">;

  constructor(
    private readonly runtime: Runtime,
    private readonly reloader: Reloader,
  ) {
    const { journal, breakpoints } = this;
    const { services } = runtime;
    const { cue, report, forget } = services;
    this.own = { cue, report, forget };
    this.seconds = runtime.agents.reduce((most, { clock }) => Math.max(most, clock), 0);
    reloader.supervise((agent, dt, tick) => this.tick(agent, dt, tick));
    // When they really entered their states was not noted.
    for (const agent of runtime.agents) journal.recallEntries(nameOf(agent), agent, new Map());
    journal.listener = {
      enter: (agent, element) => breakpoints.element("enter", agent, element),
      exit: (agent, element) => breakpoints.element("exit", agent, element),
      take: (agent, transition) => breakpoints.element("take", agent, transition),
      hear: (agent, event) => breakpoints.event(agent, event),
    };
    services.cue = (agent, name) => {
      journal.cue(nameOf(agent), name);
      cue(agent, name);
    };
    services.report = (problem) => {
      const agent = runtime.agent(problem.agent);
      journal.report(agent ? nameOf(agent) : String(problem.agent), problem);
      report(problem);
    };
    services.forget = (agent) => {
      this.followed.delete(agent);
      journal.notes.delete(nameOf(agent));
      forget(agent);
    };
  }

  resume(): void {
    this.paused = this.pausesAgain = false;
    this.hit = undefined;
  }

  end(): void {
    Object.assign(this.runtime.services, this.own);
    this.reloader.supervise(undefined);
  }

  /** Carries out the orders, and gives the report as text. Call it between ticks. */
  answer(orders: readonly GameOrder[]): string {
    const { runtime, journal } = this;
    this.isInStep = false;
    const results = orders.map((order): OrderResult => {
      try {
        return this.obey(order) ?? {};
      } catch (error) {
        return { fault: order.type === "check-condition" ? conditionFaultIn(error) : messageOf(error) };
      }
    });
    this.keepWatching();
    const { watched } = this;
    const report: GameReport = {
      results,
      tick: Math.round(this.seconds * TICKS_PER_SECOND),
      steps: this.steps,
      paused: this.paused || this.pausesAgain,
      hit: this.hit,
      behaviours: [...runtime.sources.keys()],
      agentCount: runtime.agents.length,
      agents: agentRows(runtime, watched),
      inspection: watched && {
        agent: nameOf(watched),
        behaviour: watched.behaviour,
        ...journal.activity(nameOf(watched), watched),
        variables: variablesOf(watched, this.reloader.behaviours.get(watched.behaviour)),
      },
      working: (watched ? workingOf(watched) : []).map(({ behaviour, id, rows }) => ({ behaviour, id, rows })),
      log: journal.drain(),
    };
    return JSON.stringify(report, withoutInfinities);
  }

  private tick(agent: Agent, dt: number, tick: () => Status): Status {
    if (agent.base < 0) return tick();
    const followed = this.follow(agent);
    if (!this.isInStep || followed.step === this.steps) {
      // A pause begins between steps, so that all agents have had the same number.
      this.isInStep = !this.paused;
      if (this.paused) return followed.status;
      this.steps++;
      this.seconds += dt;
      this.paused = this.pausesAgain;
      this.pausesAgain = false;
    }
    followed.step = this.steps;
    const { tracer } = agent;
    const traced = () => {
      followed.status = tick();
    };
    agent.tracer = tracer ? both(followed.tracer, tracer) : followed.tracer;
    try {
      followed.explanation = undefined;
      if (agent !== this.watched && this.runtime.agents.length > MOST_AGENTS_EXPLAINED) traced();
      else [followed.explanation] = explainTick([agent], traced);
    } finally {
      agent.tracer = tracer;
    }
    this.stopIfHit(agent);
    return followed.status;
  }

  private stopIfHit(agent: Agent): void {
    const hit = this.breakpoints.takeAfter(agent.base < 0 ? [] : [agent]);
    if (!hit || this.hit) return;
    this.hit = hit;
    this.paused = true;
    this.watch(agent);
  }

  private follow(agent: Agent): Followed {
    if (!this.followed.has(agent))
      this.followed.set(agent, { tracer: this.journal.trace(agent, nameOf(agent)), step: -1, status: "running" });
    return this.followed.get(agent)!;
  }

  private obey(order: GameOrder): OrderResult | undefined {
    if (order.type === "why") return { reason: this.why(this.agentCalled(order.agent), order) };
    if (order.type === "watch") this.watch(this.agentCalled(order.agent));
    else if (order.type === "send") this.agentCalled(order.agent).send(order.event);
    else if (order.type === "reload") this.reload(new Map(order.behaviours.map(checked)));
    else if (order.type === "check-condition") this.checkCondition(order.when);
    else if (order.type === "set") {
      this.agentCalled(order.agent).set(order.variable, order.value);
      this.reloader.noteTweak(this.agentCalled(order.agent), order.variable);
    } else if (order.type === "breakpoints") {
      this.breakpoints.list = order.list;
      this.arm();
    } else if (order.type === "pause") this.paused = true;
    else {
      this.resume();
      this.pausesAgain = order.type === "step";
    }
    return undefined;
  }

  private agentCalled(name: string): Agent {
    const agent = this.runtime.agents.find((each) => nameOf(each) === name);
    if (!agent) throw new Error(`The game has no agent "${name}" now.`);
    return agent;
  }

  private watch(agent: Agent | undefined): void {
    this.watched = agent;
    this.journal.watch(agent && nameOf(agent));
  }

  /** When the watched agent goes, another of its behaviour keeps the open graph alive. */
  private keepWatching(): void {
    const { watched, runtime } = this;
    if (watched && watched.base >= 0) return;
    this.watch(runtime.agents.find(({ behaviour }) => behaviour === watched?.behaviour) ?? runtime.agents[0]);
  }

  private why(agent: Agent, { behaviour, id }: { behaviour: string; id: string }): OrderResult["reason"] {
    const { explanation } = this.follow(agent);
    const isIt = (element: { behaviour: string; id: string }) => element.behaviour === behaviour && element.id === id;
    const kind = agent.population.program.elements.find((element) => element && isIt(element))?.kind;
    if (!kind) return undefined;
    const [reason] = reasonsById(explanation?.reasons(isIt) ?? []).values();
    const text = reason?.text ?? "Its next tick will tell. If the game is paused, step once.";
    return { kind, active: reason?.active ?? false, text };
  }

  private reload(edited: ReadonlyMap<string, Behaviour>): void {
    const { journal, runtime } = this;
    const entries = new Map(runtime.agents.map((agent) => [agent, journal.forgetEntries(nameOf(agent), agent)]));
    let isChanged = false;
    try {
      isChanged = this.reloader.reload(edited);
    } finally {
      for (const agent of runtime.agents) {
        const followed = this.follow(agent);
        journal.recallEntries(nameOf(agent), agent, entries.get(agent) ?? new Map());
        followed.tracer = journal.trace(agent, nameOf(agent));
        if (isChanged) followed.explanation = undefined;
      }
    }
    if (isChanged) journal.forgetRecent();
    this.arm();
  }

  private arm(): void {
    this.breakpoints.armFor(this.runtime.agents, (when) => {
      const test = this.testerOf(when);
      return (agent) => {
        try {
          return test(agent);
        } catch (error) {
          if (error instanceof LoadError) throw error;
          // Such as a sense that throws: that must not surface in the game's own tick.
          return false;
        }
      };
    });
  }

  private testerOf(when: string): (agent: Agent) => boolean {
    const { library, services } = this.runtime;
    const behaviours = new Map(Array.from(this.reloader.behaviours, ([name, each]) => [name, observerOf(each, when)]));
    const [bodies, functions] = [[...library.bodies.values()], [...library.functions.values()]];
    const test = conditionObserver({ behaviours, bodies, functions, locate: services.locate }, when);
    return (agent) => test(agent.behaviour, agent.body, agent);
  }

  /** Throws if there are agents, and none of them can test it. */
  private checkCondition(when: string): void {
    const test = this.testerOf(when);
    const faults: unknown[] = [];
    for (const agent of new Map(this.runtime.agents.map((each) => [each.behaviour, each])).values()) {
      try {
        test(agent);
        return;
      } catch (error) {
        faults.push(error);
      }
    }
    if (faults.length > 0) throw faults[0];
  }
}
