import type { GameNews, HostCalls } from "../../../host/contract.ts";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import type { Breakpoint, ElementRef } from "../../../schemas/formats/debugging.ts";
import { type GameOrder, type GameReport, LINK_LIMITS, type OrderResult } from "../../../schemas/link.ts";
import { behavioursFrom } from "../../../schemas/subtrees.ts";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import type { Question } from "../run/answers.ts";
import type { Order } from "../run/protocol.ts";
import { RunLog } from "../run/run-log.ts";
import type { OtherRun, RunView } from "../run/viewer.ts";

const MILLISECONDS_OF_SILENCE = 2000;
const MILLISECONDS_AFTER_FAILURE = 1000;

/** What there is to say of the link itself. */
export interface LinkStatus {
  state: "waiting" | "attached" | "silent";
  /** Why the last game was turned away, or why the host cannot be reached. */
  problem: string | undefined;
  /** Why the game runs something other than what the editor shows. */
  refusedEdit: string | undefined;
  /** Behaviours that the game's agents run, and this project lacks. */
  strangers: string;
  agentCount: number;
}

export const WAITING: LinkStatus = {
  state: "waiting",
  problem: undefined,
  refusedEdit: undefined,
  strangers: "",
  agentCount: 0,
};

interface Surroundings {
  askGame: HostCalls["askGame"];
  show(view: Partial<RunView>): void;
  showStatus(status: Partial<LinkStatus>): void;
  complain(message: string): void;
}

function agentView({
  name,
  behaviour,
  team,
  state,
  at: [x, y] = [Number.NaN, Number.NaN],
}: GameReport["agents"][number]): AgentView {
  const unknown = { body: "", player: false, alive: true, heading: 0, speed: 0, radius: 0, health: 1 };
  return { ...unknown, id: name, agentType: behaviour, team, colour: "var(--teal)", state, x, y };
}

/** A game's agents, in the form in which the debugger shows the preview's. It asks again only when it has been answered. */
export class GameRun implements OtherRun {
  private connection: number | undefined;
  private queue: { order: GameOrder; done(result: OrderResult | undefined): void }[] = [];
  private behaviours: ReadonlyMap<string, Behaviour> = new Map();
  /** The reload that the game was last sent, as text. */
  private sent: string | undefined;
  private isEdited = false;
  private last: GameReport | undefined;
  private watched: string | undefined;
  private revision = 0;
  private editedAt: number | undefined;
  private log = new RunLog();
  private isOver = false;

  constructor(
    private readonly surroundings: Surroundings,
    private breakpoints: readonly Breakpoint[],
  ) {}

  /** Until `stop`. */
  async run(): Promise<void> {
    const { askGame, showStatus } = this.surroundings;
    while (!this.isOver) {
      this.offerEdits();
      const batch = this.queue.splice(0, LINK_LIMITS.orders);
      const silence = setTimeout(() => this.last && showStatus({ state: "silent" }), MILLISECONDS_OF_SILENCE);
      const outcome = await askGame({ connection: this.connection, orders: batch.map(({ order }) => order) });
      clearTimeout(silence);
      const results = outcome.ok && outcome.value.state === "attached" ? outcome.value.report.results : [];
      const failure = outcome.ok ? undefined : { fault: outcome.message };
      for (const [index, { done }] of batch.entries()) done(this.isOver ? undefined : (results[index] ?? failure));
      if (this.isOver) return;
      if (outcome.ok) this.hear(outcome.value);
      else {
        showStatus({ state: this.last ? "silent" : "waiting", problem: outcome.message });
        await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_AFTER_FAILURE));
      }
    }
  }

  stop(): void {
    this.isOver = true;
    this.dropOrders();
  }

  edit(behaviours: ReadonlyMap<string, Behaviour>): void {
    this.behaviours = behaviours;
    this.isEdited = true;
  }

  obey(order: Order): void {
    if (order.type === "breakpoints") this.breakpoints = order.list;
    if (order.type === "play" || order.type === "pause" || order.type === "step") this.order({ type: order.type });
    else if (order.type === "watch" || order.type === "breakpoints") this.order(order);
    else if (order.type === "intervene" && (order.action.type === "set" || order.action.type === "send"))
      this.order(order.action);
    else if (order.type !== "plots")
      this.surroundings.complain("That works only in the preview. Detach from the game first.");
  }

  async answer({ topic, details }: Question): Promise<unknown> {
    if (topic === "conditionFault")
      return (await this.ask({ type: "check-condition", when: String(details[0]) }))?.fault;
    if (topic !== "why") return undefined;
    const [agent, element] = details as [string, ElementRef];
    const reason = (await this.ask({ type: "why", agent, ...element }))?.reason;
    return reason && { ...element, ...reason, tests: [] };
  }

  private ask(order: GameOrder): Promise<OrderResult | undefined> {
    if (this.connection === undefined) return Promise.resolve(undefined);
    return new Promise((done) => this.queue.push({ order, done }));
  }

  private order(order: GameOrder): void {
    void this.ask(order).then((result) => result?.fault && this.surroundings.complain(result.fault));
  }

  /** Sends the game's behaviours, and those that they now use, without what only the editor needs. */
  private offerEdits(): void {
    if (!this.last || !this.isEdited) return;
    this.isEdited = false;
    const names = new Set(this.last.behaviours.flatMap((name) => [...behavioursFrom(name, this.behaviours).keys()]));
    const behaviours = [...this.behaviours]
      .filter(([name]) => names.has(name))
      .map(([name, behaviour]): [string, Behaviour] => [name, { ...behaviour, editor: undefined }]);
    const text = JSON.stringify(behaviours);
    if (text === this.sent) return;
    const isFirst = this.sent === undefined;
    this.sent = text;
    const done = (result: OrderResult | undefined) => {
      if (!result) return;
      this.revision++;
      if (!result.fault && !isFirst) this.editedAt = this.last?.tick;
      this.surroundings.showStatus({ refusedEdit: result.fault });
    };
    // First, as orders that wait may name what it adds.
    this.queue.unshift({ order: { type: "reload", behaviours }, done });
  }

  private hear(news: GameNews): void {
    if (news.state === "attached") {
      this.show(news.report);
      return;
    }
    if (this.last) this.surroundings.show({ frame: undefined, inspection: undefined, playing: false, hit: undefined });
    const refusal = news.state === "waiting" ? news.refusal : undefined;
    this.surroundings.showStatus({ ...WAITING, problem: refusal && `A game could not attach. ${refusal}` });
    this.connection = this.last = this.sent = this.editedAt = undefined;
    this.dropOrders();
    if (news.state === "waiting") return;
    this.connection = news.connection;
    this.isEdited = true;
    this.log = new RunLog();
    this.surroundings.show({ log: [] });
    this.order({ type: "breakpoints", list: this.breakpoints });
    // A restarted game may not have that agent, which is no fault.
    if (this.watched !== undefined) void this.ask({ type: "watch", agent: this.watched });
  }

  private show(report: GameReport): void {
    const { tick, steps, paused, hit, agents, agentCount, inspection, log } = report;
    if (steps !== this.last?.steps) this.revision++;
    this.last = report;
    this.watched = inspection?.agent ?? this.watched;
    this.log.add(log);
    const strangers = new Set(agents.map(({ behaviour }) => behaviour).filter((name) => !this.behaviours.has(name)));
    this.surroundings.showStatus({
      state: "attached",
      problem: undefined,
      agentCount,
      strangers: [...strangers].join(", "),
    });
    this.surroundings.show({
      frame: { tick, agents: agents.map(agentView), things: [], shots: [], formations: [] },
      playing: !paused,
      hit,
      inspection: inspection && { ...inspection, working: report.working.map((shown) => ({ ...shown, marks: [] })) },
      watched: inspection?.agent,
      revision: this.revision,
      editedAt: this.editedAt,
      entityNames: new Map(agents.map(({ entity, name }) => [entity, name])),
      ...(log.length > 0 && { log: this.log.since(undefined) }),
    });
  }

  private dropOrders(): void {
    for (const { done } of this.queue.splice(0)) done(undefined);
  }
}
