// The editor's side of one connection to a game. The game knows only programs and numbers: compiling and wording are done here.

import { messageOf } from "../../common/message-of.ts";
import { compileOnce } from "../../compiler/cache.ts";
import { catalogueWith } from "../../compiler/catalogue.ts";
import { type Compilation, compile } from "../../compiler/compile.ts";
import { decisionRules } from "../../compiler/decisions/registry.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { characters } from "../../runtime/characters.ts";
import { conditionFaultIn, type NodeWorking, observerOf } from "../../runtime/debug.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { Breakpoint, ElementRef, Hit } from "../../schemas/formats/debugging.ts";
import type { GameCatalogue, GameOrder, GameReport, OrderResult } from "../../schemas/link.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { Project } from "../../schemas/project.ts";
import { workingInWords } from "../views/decisions.ts";
import { logInWords, stopInWords } from "../views/log.ts";
import { Explanation, type Reason, reasonsById } from "../why/reasons.ts";
import { Deliveries, type Reload, sourceOf } from "./deliveries.ts";

type Behaviours = ReadonlyMap<string, Behaviour>;

export type SessionOrder =
  | Exclude<GameOrder, { type: "reload" | "facts" | "breakpoints" }>
  | { type: "breakpoints"; list: readonly Breakpoint[] }
  /** All of the project's. Those that the game runs, and that have changed, are compiled and sent, and so are its other files. */
  | { type: "reload"; behaviours: Behaviours; project?: Project }
  | ({ type: "why"; agent: string } & ElementRef)
  | { type: "check-condition"; when: string };

export interface SessionResult {
  fault?: string;
  reason?: Reason;
  /** Of a reload: whether the game was sent anything. */
  isChanged?: boolean;
  /** Of a reload: some levels wait for the next one. */
  hasMore?: boolean;
  recording?: OrderResult["recording"];
}

export interface AttachedReport extends Omit<GameReport, "results" | "hit" | "working"> {
  results: SessionResult[];
  hit?: Hit;
  working: NodeWorking[];
}

/** What to send for one order, and what to make of the answers. */
interface Errand {
  orders: GameOrder[];
  finish(results: OrderResult[], report: GameReport): SessionResult;
}

const faultIn = (results: OrderResult[]): SessionResult => (results[0]?.fault ? { fault: results[0].fault } : {});
const settled = (result: SessionResult): Errand => ({ orders: [], finish: () => result });

function catalogueOfGame({ nodes, bodies, functions, senses = {}, dimensions }: GameCatalogue): Catalogue {
  const specs = bodies.map((body) => ({ label: "", description: "", limits: {}, events: {}, ...body }));
  return {
    ...catalogueWith(
      [...decisionRules, ...characters.nodes, ...nodes],
      [...characters.bodies, ...specs],
      [...characters.functions, ...functions],
    ),
    senses: new Map(Object.entries(senses)),
    dimensions,
  };
}

export class GameSession {
  /** What the game can run and what it supplies, once it has said. */
  private game: { described: GameCatalogue; names: string[]; catalogue: Catalogue } | undefined;
  /** By behaviour: what the game has accepted, and so what its facts mean. */
  private readonly running = new Map<string, Compilation>();
  readonly deliveries = new Deliveries();
  /** Whether the game's own code hears of new levels, formations and limits. */
  isGameTold = false;
  private behaviours: Behaviours = new Map();
  private breakpoints: readonly Breakpoint[] = [];

  /** `send` gives the game's answer, or nothing if it has gone. `nameOf` names the entities that its reports do not list. */
  constructor(
    private readonly send: (orders: GameOrder[]) => Promise<GameReport | undefined>,
    private readonly nameOf: (entity: number) => string | undefined = () => undefined,
  ) {}

  /** The behaviours, subtrees included, that the game has taken from the editor. */
  get behavioursInGame(): Set<string> {
    const { behaviours, running } = this;
    const mains = [...running.keys()].filter((name) => behaviours.has(name));
    return new Set(mains.flatMap((name) => running.get(name)!.elements.map(({ behaviour }) => behaviour)));
  }

  /** Carries out the orders in turn. Nothing if the game has gone. */
  async ask(orders: readonly SessionOrder[]): Promise<AttachedReport | undefined> {
    if (!this.game) {
      const described = await this.send([{ type: "describe" }]);
      if (!described) return undefined;
      const { catalogue = { behaviours: [], nodes: [], bodies: [], functions: [] } } = described.results[0] ?? {};
      this.game = { described: catalogue, names: catalogue.behaviours, catalogue: catalogueOfGame(catalogue) };
    }
    const errands = orders.map((order) => this.errandFor(order));
    const report = await this.send(errands.flatMap((errand) => errand.orders));
    if (!report) return undefined;
    const answers = [...report.results];
    const results = errands.map(({ orders, finish }) => finish(answers.splice(0, orders.length), report));
    const compilation = this.running.get(report.inspection?.behaviour ?? "");
    const working = report.working.map(({ facts, ...own }) => {
      const shown = { ...own, marks: [] };
      return compilation ? workingInWords({ ...shown, facts }, compilation) : shown;
    });
    return { ...report, results, working, hit: report.hit && stopInWords(report.hit), log: report.log.map(logInWords) };
  }

  private errandFor(order: SessionOrder): Errand {
    try {
      if (order.type === "reload") return this.reload(order.behaviours, order.project);
      if (order.type === "recording")
        return { orders: [order], finish: ([result]) => ({ recording: result?.recording }) };
      if (order.type === "why") return this.why(order);
      if (order.type === "check-condition") return this.checkCondition(order.when);
      if (order.type !== "breakpoints") return { orders: [order], finish: faultIn };
      this.breakpoints = order.list;
      return { orders: [this.breakpointsOrder()], finish: faultIn };
    } catch (error) {
      return settled({ fault: messageOf(error) });
    }
  }

  private reload(behaviours: Behaviours, project: Project | undefined): Errand {
    const { described, names, catalogue } = this.game!;
    const changed = names
      .filter((name) => behaviours.has(name))
      .map((name) => compileOnce(name, behaviours, catalogue, true))
      .filter((each) => !this.runs(each));
    this.behaviours = behaviours;
    const forShipping = project && catalogueOf(project, standardCatalogue);
    const types = forShipping && this.deliveries.ofTypes(project, forShipping, names);
    const { deliveries: levels = [], hasMore = false } = forShipping
      ? this.deliveries.ofLevels(project, forShipping)
      : {};
    const programs = changed.map(({ program }) => program);
    const sent = levels.map(({ documents, taken }): { order: Reload; taken(): void } => {
      return { order: { type: "reload", programs: [], ...documents, source: JSON.stringify(documents) }, taken };
    });
    if (changed.length > 0 || types?.documents.agentTypes || types?.documents.formations) {
      const source = changed.length > 0 ? sourceOf(programs, behaviours, described, project) : "";
      const taken = () => {
        for (const each of changed) this.running.set(each.program.name, each);
        types?.taken();
      };
      sent.unshift({ order: { type: "reload", programs, ...types?.documents, source }, taken });
    }
    if (sent.length === 0) return settled({ isChanged: false });
    return {
      // A condition may name what the edit adds.
      orders: [...sent.map(({ order }) => order), this.breakpointsOrder()],
      finish: (results) => {
        for (const [at, { taken }] of sent.entries()) if (!results[at]?.fault) taken();
        const fault = results.slice(0, sent.length).find((result) => result.fault)?.fault;
        if (fault) return { fault };
        this.isGameTold = results[0]?.isTold ?? false;
        return { isChanged: true, ...(hasMore && { hasMore }) };
      },
    };
  }

  /** Moving a card or writing a note changes a file, and not its program. */
  private runs(compilation: Compilation): boolean {
    const { name } = compilation.program;
    const running = this.running.get(name);
    if (running === compilation) return true;
    if (JSON.stringify(running?.program) !== JSON.stringify(compilation.program)) return false;
    this.running.set(name, compilation);
    return true;
  }

  private why({ agent, behaviour, id }: ElementRef & { agent: string }): Errand {
    const isIt = (element: ElementRef) => element.behaviour === behaviour && element.id === id;
    return {
      orders: [{ type: "facts", agent }],
      finish: ([{ facts, fault } = {}], { agents }) => {
        const compilation = this.running.get(agents.find(({ name }) => name === agent)?.behaviour ?? "");
        const kind = compilation?.elements.find(isIt)?.kind;
        if (fault || !compilation || !kind) return { fault };
        const nameOf = (entity: number) => agents.find((each) => each.entity === entity)?.name ?? this.nameOf(entity);
        const [reason] = reasonsById(facts ? new Explanation(compilation, facts, nameOf).reasons(isIt) : []).values();
        const text = "Its next tick will tell. If the game is paused, step once.";
        return { reason: reason ?? { behaviour, id, kind, active: false, text, tests: [] } };
      },
    };
  }

  /** A program that tests `when` for each behaviour to which it makes sense, and why it makes none to the others. */
  private testersOf(when: string): { programs: Program[]; faults: string[] } {
    const { names, catalogue } = this.game!;
    const testers = { programs: [] as Program[], faults: [] as string[] };
    for (const [name, behaviour] of this.behaviours) {
      try {
        if (names.includes(name))
          testers.programs.push(compile(name, new Map([[name, observerOf(behaviour, when)]]), catalogue).program);
      } catch (error) {
        testers.faults.push(conditionFaultIn(error));
      }
    }
    return testers;
  }

  private checkCondition(when: string): Errand {
    const { programs, faults } = this.testersOf(when);
    return settled(programs.length > 0 ? {} : { fault: faults[0] });
  }

  private breakpointsOrder(): GameOrder {
    const list = this.breakpoints.map((each) =>
      each.on === "condition" ? { ...each, programs: this.testersOf(each.when).programs } : each,
    );
    return { type: "breakpoints", list };
  }
}
