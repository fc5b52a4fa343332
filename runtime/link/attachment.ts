import { messageOf } from "../../common/message-of.ts";
import { type Stop, TICKS_PER_SECOND } from "../../schemas/formats/debugging.ts";
import type { GameOrder, GameReport, OrderResult } from "../../schemas/link.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import type { Status } from "../../schemas/program/instructions.ts";
import { LoadError, type Program } from "../../schemas/program/program.ts";
import type { Agent } from "../agents/agent.ts";
import type { Tracer } from "../agents/observing.ts";
import { AgentRuntime } from "../agents/runtime.ts";
import type { Services, Supervisor } from "../agents/services.ts";
import { Breakpoints } from "./breakpoints.ts";
import { checkDocuments, type Reloaded, reloadDocuments } from "./documents.ts";
import { Journal } from "./journal.ts";
import { conditionObserver } from "./observer.ts";
import { RecordingFeed } from "./recording-feed.ts";
import type { Reloader } from "./reloader.ts";
import { together } from "./tracers.ts";
import { agentRows, catalogueOf, nameOf, variablesOf, withoutInfinities } from "./views.ts";
import { workingOf } from "./working.ts";

/** A game cannot be run again, so facts are gathered as it goes: in a larger crowd, only for the watched agent. */
const MOST_AGENTS_EXPLAINED = 100;

interface Followed {
  tracer: Tracer;
  /** The last step in which it was ticked, and what it answered. */
  step: number;
  status: Status;
  /** Of that tick. */
  facts?: Facts;
}

/** The debugger inside a game, for as long as one editor is attached. */
export class Attachment implements Supervisor {
  paused = false;
  private pausesAgain = false;
  private hit: Stop | undefined;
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
  private readonly feed: RecordingFeed;
  private readonly own: Pick<Services, "cue" | "report">;

  constructor(
    private readonly runtime: AgentRuntime,
    private readonly reloader: Reloader,
    private readonly game: { onReload?(edits: Reloaded): void; nameOf?(entity: number): string | undefined },
  ) {
    this.feed = new RecordingFeed(runtime, game.nameOf);
    const { journal, breakpoints } = this;
    const { services } = runtime;
    const { cue, report } = services;
    this.own = { cue, report };
    this.seconds = runtime.agents.reduce((most, { clock }) => Math.max(most, clock), 0);
    services.supervisor = this;
    // When they really entered their states was not noted.
    for (const agent of runtime.agents) journal.recallEntries(nameOf(agent), agent, new Map());
    journal.listener = {
      enter: (agent, element) => breakpoints.element("enter", agent, element),
      exit: (agent, element) => breakpoints.element("exit", agent, element),
      take: (agent, transition) => breakpoints.element("take", agent, transition),
      hear: (agent, event) => breakpoints.event(agent, event),
    };
    services.cue = (agent, name, data) => {
      journal.cue(nameOf(agent), name);
      cue(agent, name, data);
    };
    services.report = (problem) => {
      const agent = runtime.agent(problem.agent);
      journal.report(agent ? nameOf(agent) : String(problem.agent), problem);
      report(problem);
    };
  }

  forget(agent: Agent): void {
    this.followed.delete(agent);
    this.journal.notes.delete(nameOf(agent));
  }

  resume(): void {
    this.paused = this.pausesAgain = false;
    this.hit = undefined;
  }

  end(): void {
    Object.assign(this.runtime.services, this.own, { supervisor: undefined });
    this.feed.end();
  }

  /** Carries out the orders, and gives the report as text. Call it between ticks. */
  answer(orders: readonly GameOrder[]): string {
    const { runtime, journal } = this;
    this.isInStep = false;
    const results = orders.map((order): OrderResult => {
      try {
        return this.obey(order) ?? {};
      } catch (error) {
        return { fault: messageOf(error) };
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
      agentCount: runtime.agents.length,
      agents: agentRows(runtime, watched),
      inspection: watched && {
        agent: nameOf(watched),
        behaviour: watched.behaviour,
        ...journal.activity(nameOf(watched), watched),
        variables: variablesOf(watched),
      },
      working: (watched ? workingOf(watched) : []).map(({ behaviour, id, rows, facts }) => ({
        behaviour,
        id,
        rows,
        facts,
      })),
      log: journal.drain(),
    };
    return JSON.stringify(report, withoutInfinities);
  }

  tick(agent: Agent, dt: number): Status {
    if (agent.base < 0) agent.population.refuse(agent);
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
    const isExplained = agent === this.watched || this.runtime.services.roster.size <= MOST_AGENTS_EXPLAINED;
    followed.facts = isExplained ? [] : undefined;
    agent.tracer =
      tracer || isExplained ? together([followed.tracer, tracer], { facts: followed.facts }) : followed.tracer;
    try {
      followed.status = agent.population.tickAgent(agent, dt);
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
    if (order.type === "facts") return { facts: this.follow(this.agentCalled(order.agent)).facts };
    if (order.type === "describe") return { catalogue: catalogueOf(this.runtime) };
    if (order.type === "recording") return { recording: this.feed.since(order.from, order.sources) };
    if (order.type === "reload") return this.reload(order);
    if (order.type === "watch") this.watch(this.agentCalled(order.agent));
    else if (order.type === "send") this.agentCalled(order.agent).send(order.event);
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
    if (agent) this.feed.include(agent);
  }

  /** When the watched agent goes, another of its behaviour keeps the open graph alive. */
  private keepWatching(): void {
    const { watched, runtime } = this;
    if (watched && watched.base >= 0) return;
    this.watch(runtime.agents.find(({ behaviour }) => behaviour === watched?.behaviour) ?? runtime.agents[0]);
  }

  private reload(order: GameOrder & { type: "reload" }): OrderResult {
    const { runtime, game } = this;
    checkDocuments(runtime, order);
    if (order.programs.length > 0) this.reloadPrograms(order.programs, order.source);
    const edits = reloadDocuments(runtime, order);
    if (edits) game.onReload?.(edits);
    return { isTold: game.onReload !== undefined };
  }

  private reloadPrograms(programs: readonly Program[], source: string): void {
    const { journal, runtime } = this;
    const names = new Set(programs.map((program) => program?.name));
    const moving = runtime.agents.filter(({ behaviour }) => names.has(behaviour));
    const entries = moving.map((agent) => journal.forgetEntries(nameOf(agent), agent));
    try {
      this.reloader.reload(programs, source);
      for (const agent of moving) this.follow(agent).facts = undefined;
      journal.forgetRecent();
    } finally {
      for (const [index, agent] of moving.entries()) {
        if (agent.base < 0) continue;
        journal.recallEntries(nameOf(agent), agent, entries[index]!);
        this.follow(agent).tracer = journal.trace(agent, nameOf(agent));
      }
    }
    this.arm();
  }

  private arm(): void {
    this.breakpoints.armFor(this.runtime.agents, (breakpoint) => {
      const { when, programs = [] } = breakpoint as typeof breakpoint & { programs?: Program[] };
      const test = conditionObserver(this.runtimeFor(programs), when);
      return (agent) => {
        try {
          return test(agent.behaviour, agent.body, agent);
        } catch (error) {
          if (error instanceof LoadError) throw error;
          // Such as a variable that the game lacks: that must not surface in the game's own tick.
          return false;
        }
      };
    });
  }

  /** For programs that each test a condition, and are named after the behaviour whose agents they test it on. */
  private runtimeFor(programs: readonly Program[]): AgentRuntime {
    const { library, locate } = this.runtime.services;
    const names = programs.map((program) => program?.name);
    return new AgentRuntime(
      { names, catalogue: library, programOf: (name) => programs[names.indexOf(name)]! },
      {
        bodies: [...library.bodies.values()],
        functions: [...library.functions.values()],
        ownSenses: library.senses,
        dimensions: library.dimensions,
        locate,
        onReport() {},
      },
    );
  }
}
