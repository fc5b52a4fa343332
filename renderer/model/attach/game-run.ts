import { messageOf } from "../../../common/message-of.ts";
import {
  type AttachedReport,
  GameSession,
  MOST_LEVELS_AT_ONCE,
  type SessionOrder,
  type SessionResult,
} from "../../../debugger/index.ts";
import type { GameNews, HostCalls } from "../../../host/contract.ts";
import type { Breakpoint, ElementRef } from "../../../schemas/formats/debugging.ts";
import { type GameOrder, type GameReport, LINK_LIMITS } from "../../../schemas/link.ts";
import { assembleProject, type Project } from "../../../schemas/project.ts";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import type { Question } from "../run/answers.ts";
import type { Order } from "../run/protocol.ts";
import { RunLog } from "../run/run-log.ts";
import type { OtherRun, RunView } from "../run/viewer.ts";
import type { LiveReplay } from "./live-replay.ts";
import { editsNotInEffect } from "./unsent-edits.ts";

const MILLISECONDS_OF_SILENCE = 2000;
const MILLISECONDS_AFTER_FAILURE = 1000;

/** What there is to say of the link itself. */
export interface LinkStatus {
  state: "waiting" | "attached" | "silent";
  /** Why the last game was turned away, or why the host cannot be reached. */
  problem: string | undefined;
  /** Why the game runs something other than what the editor shows. */
  refusedEdit: string | undefined;
  /** Files that were edited since the game attached, and that it does not take. */
  unsent: string;
  /** Edited files that it has, but that its own code was not told of. */
  unheeded: string;
  /** It has taken edits, and none is waiting, refused or unsent. */
  runsEdits: boolean;
  /** Behaviours that the game's agents run, and this project lacks. */
  strangers: string;
  agentCount: number;
}

export const WAITING: LinkStatus = {
  state: "waiting",
  problem: undefined,
  refusedEdit: undefined,
  unsent: "",
  unheeded: "",
  runsEdits: false,
  strangers: "",
  agentCount: 0,
};

export interface Surroundings {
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
  private queue: { order: SessionOrder; done(result: SessionResult | undefined): void }[] = [];
  private project = assembleProject([]);
  /** As it was when this game attached. */
  private projectAtFirst = this.project;
  private session: GameSession | undefined;
  /** Whether this game has taken the editor's behaviours yet. The first time is no edit. */
  private hasLoaded = false;
  private isEdited = false;
  private last: AttachedReport | undefined;
  private watched: string | undefined;
  private revision = 0;
  private editedAt: number | undefined;
  private log = new RunLog();
  private isOver = false;

  constructor(
    private readonly surroundings: Surroundings,
    private breakpoints: readonly Breakpoint[],
    private readonly replay?: Pick<LiveReplay, "order" | "take" | "restart" | "nameOf">,
  ) {}

  /** Until `stop`. */
  async run(): Promise<void> {
    const { showStatus } = this.surroundings;
    while (!this.isOver) {
      this.offerEdits();
      // A reload takes two of the game's orders and one for each level, and the recording one.
      const batch = this.queue.splice(0, LINK_LIMITS.orders - MOST_LEVELS_AT_ONCE - 2);
      const orders = [...batch.map(({ order }) => order), ...(this.replay ? [this.replay.order] : [])];
      const silence = setTimeout(() => this.last && showStatus({ state: "silent" }), MILLISECONDS_OF_SILENCE);
      let failure: SessionResult | undefined;
      const asked = this.session ? this.session.ask(orders) : this.send([]).then(() => undefined);
      const report = await asked.catch((error: unknown) => {
        failure = { fault: messageOf(error) };
      });
      clearTimeout(silence);
      for (const [index, { done }] of batch.entries())
        done(this.isOver ? undefined : (report?.results[index] ?? failure));
      if (this.isOver) return;
      const recording = report?.results[batch.length]?.recording;
      if (report && recording) this.replay?.take(recording, report.tick);
      if (report) this.show(report);
      if (!failure) continue;
      showStatus({ state: this.last ? "silent" : "waiting", problem: failure.fault });
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_AFTER_FAILURE));
    }
  }

  stop(): void {
    this.isOver = true;
    this.dropOrders();
  }

  edit(project: Project): void {
    this.project = project;
    this.isEdited = true;
    this.surroundings.showStatus({ runsEdits: false });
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
    return (await this.ask({ type: "why", agent, ...element }))?.reason;
  }

  private ask(order: SessionOrder): Promise<SessionResult | undefined> {
    if (this.connection === undefined) return Promise.resolve(undefined);
    return new Promise((done) => this.queue.push({ order, done }));
  }

  private order(order: SessionOrder): void {
    void this.ask(order).then((result) => result?.fault && this.surroundings.complain(result.fault));
  }

  private offerEdits(): void {
    const { session, project } = this;
    if (!session || !this.isEdited) return;
    this.isEdited = false;
    const done = (result: SessionResult | undefined) => {
      if (!result) return;
      if (result.isChanged) this.revision++;
      if (result.isChanged && this.hasLoaded) this.editedAt = this.last?.tick;
      this.hasLoaded ||= !result.fault && !result.hasMore;
      this.isEdited ||= result.hasMore ?? false;
      const left = result.fault || result.hasMore ? undefined : editsNotInEffect(this.projectAtFirst, project, session);
      const [unsent, unheeded] = [left?.unsent.join(", ") ?? "", left?.unheeded.join(", ") ?? ""];
      const runsEdits = this.editedAt !== undefined && !result.fault && !unsent && !unheeded && !this.isEdited;
      this.surroundings.showStatus({ refusedEdit: result.fault, unsent, unheeded, runsEdits });
    };
    // First, as orders that wait may name what it adds.
    this.queue.unshift({ order: { type: "reload", behaviours: project.behaviour, project }, done });
  }

  /** Gives the game's report, or nothing if there is no game or another one. Throws if the host cannot be reached. */
  private async send(orders: GameOrder[]): Promise<GameReport | undefined> {
    const outcome = await this.surroundings.askGame({ connection: this.connection, orders });
    if (!outcome.ok) throw new Error(outcome.message);
    if (outcome.value.state === "attached") return outcome.value.report;
    if (!this.isOver) this.changeGame(outcome.value);
    return undefined;
  }

  private changeGame(news: Exclude<GameNews, { state: "attached" }>): void {
    if (this.last) this.surroundings.show({ frame: undefined, inspection: undefined, playing: false, hit: undefined });
    const refusal = news.state === "waiting" ? news.refusal : undefined;
    this.surroundings.showStatus({ ...WAITING, problem: refusal && `A game could not attach. ${refusal}` });
    this.connection = this.last = this.session = this.editedAt = undefined;
    this.hasLoaded = false;
    this.dropOrders();
    if (news.state === "waiting") return;
    this.connection = news.connection;
    this.replay?.restart();
    this.projectAtFirst = this.project;
    this.session = new GameSession((orders) => this.send(orders), this.replay?.nameOf);
    this.isEdited = true;
    this.log = new RunLog();
    this.surroundings.show({ log: [] });
    this.order({ type: "breakpoints", list: this.breakpoints });
    // A restarted game may not have that agent, which is no fault.
    if (this.watched !== undefined) void this.ask({ type: "watch", agent: this.watched });
  }

  private show(report: AttachedReport): void {
    const { tick, steps, paused, hit, agents, agentCount, inspection, log } = report;
    if (steps !== this.last?.steps) this.revision++;
    this.last = report;
    this.watched = inspection?.agent ?? this.watched;
    this.log.add(log);
    const strangers = new Set(
      agents.map(({ behaviour }) => behaviour).filter((name) => !this.project.behaviour.has(name)),
    );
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
      inspection: inspection && { ...inspection, working: report.working },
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
