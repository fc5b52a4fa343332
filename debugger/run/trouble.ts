import { toList } from "../../common/records.ts";
import { CANCELS_OUT, workingOf } from "../../runtime/debug.ts";
import type { ElementInfo } from "../../runtime/index.ts";
import { distance, type Vector } from "../../runtime/maths.ts";
import type { Project } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import type { Game } from "../../simulator/game/game.ts";
import { refTo } from "../../simulator/game/journal.ts";
import type { Actor } from "../../simulator/stage/actor.ts";
import { type ElementRef, TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import type { CoverageRow } from "./coverage.ts";
import type { Lane, Timeline, Trouble } from "./timeline.ts";

const FLIP_FLOP = { changes: 6, ticks: 1.5 * TICKS_PER_SECOND };
const RESTARTS_IN_A_ROW = 10;
const STUCK_TICKS = 3 * TICKS_PER_SECOND;
export const TICKS_BETWEEN_STUCK_CHECKS = 15;
/** The same trouble is marked again only after it has been absent this long. */
const QUIET_TICKS = 5 * TICKS_PER_SECOND;

/** Watches a run for the usual faults of enemy behaviour, and marks them on its timeline. */
export class TroubleSpotter {
  private readonly lastSeen = new Map<string, number>();
  private readonly halts = new Map<number, Map<ElementInfo, { tick: number; streak: number }>>();
  private readonly pushing = new Map<number, { x: number; y: number; since: number }>();
  private readonly places = new Map<number, Vector>();
  private readonly listenedFor: Set<string>;
  private readonly blends: Set<string>;

  constructor(
    private readonly timeline: Timeline,
    private readonly game: Game,
    private readonly project: Project,
  ) {
    const visits = [...project.behaviour.values()].flatMap(({ root }) => walkBehaviour(root));
    this.listenedFor = new Set(
      visits.flatMap((visit) => (visit.kind === "transition" && !visit.absent ? toList(visit.element.on) : [])),
    );
    this.blends = new Set(
      visits.flatMap((visit) => (visit.kind === "node" && visit.element.type === "blend" ? visit.element.id : [])),
    );
  }

  /** Call when the lane has a new span. */
  laneChanged({ agent, spans }: Lane): void {
    const last = spans.slice(-FLIP_FLOP.changes);
    const [a, b] = last;
    if (!a?.label || !b?.label || last.length < FLIP_FLOP.changes || this.game.tick - a.tick > FLIP_FLOP.ticks) return;
    if (last.some(({ label }, place) => label !== (place % 2 ? b : a).label)) return;
    const [first, second] = [a.label, b.label].sort();
    this.mark(this.game.tick, agent, "flip-flop", `Flips back and forth between “${first}” and “${second}”`);
  }

  /** Call when a node is halted. Only the outermost of a branch is marked, and that is the last to be halted. */
  halted(actor: Actor, node: ElementInfo): void {
    const { tick } = this.game;
    const own = this.halts.get(actor.id) ?? new Map();
    const before = own.get(node);
    const streak = before?.tick === tick - 1 ? before.streak + 1 : 1;
    this.halts.set(actor.id, own.set(node, { tick, streak }));
    if (streak < RESTARTS_IN_A_ROW) return;
    const latest = this.timeline.troubles.at(-1);
    if (latest?.kind === "restarting" && latest.tick === tick + 1 && latest.agent === actor.casting.name)
      this.timeline.troubles.pop();
    this.mark(
      tick + 1,
      actor.casting.name,
      "restarting",
      `“${node.name}” is halted and started again on every tick`,
      refTo(node),
    );
  }

  /** The world's own events, such as "hit", are there whether or not anyone wants them. */
  heard(actor: Actor, event: string): void {
    const parts = event.split(".");
    const isWanted = ["*", ...parts.map((_, count) => parts.slice(0, count + 1).join("."))].some((name) =>
      this.listenedFor.has(name),
    );
    if (isWanted || Object.hasOwn(this.game.role(actor.casting.agentType).model.definition.events, event)) return;
    this.mark(this.game.tick + 1, actor.casting.name, "unheard", `No transition listens for the event “${event}”`);
  }

  checkForStuck(): void {
    const { game, pushing } = this;
    for (const actor of game.actors) {
      const start = pushing.get(actor.id);
      if (!game.agentOf(actor) || !game.role(actor.casting.agentType).model.wantsToMove?.(actor))
        pushing.delete(actor.id);
      else if (!start || distance(start, actor) > actor.radius)
        pushing.set(actor.id, { x: actor.x, y: actor.y, since: game.tick });
      else if (game.tick - start.since >= STUCK_TICKS)
        this.mark(game.tick, actor.casting.name, "stuck", "Tries to move, but gets nowhere");
    }
  }

  /** Call once a second. Forces that cancel out in passing are no trouble, so only those that stand are looked at. */
  checkForCancelling(): void {
    const { game, places } = this;
    if (this.blends.size === 0) return;
    for (const actor of game.actors) {
      const before = places.get(actor.id);
      places.set(actor.id, { x: actor.x, y: actor.y });
      const agent = before && distance(before, actor) < actor.radius ? game.agentOf(actor) : undefined;
      if (!agent?.active().some(({ element }) => this.blends.has(element.id))) continue;
      for (const { behaviour, id, rows } of workingOf(agent)) {
        const names = rows.filter(({ marked }) => marked === CANCELS_OUT).map(({ label }) => `“${label}”`);
        if (names.length === 0) continue;
        const text = `Stands still: the forces of ${new Intl.ListFormat("en-GB").format(names)} cancel out`;
        this.mark(game.tick, actor.casting.name, "cancelling", text, { behaviour, id });
      }
    }
  }

  /** Call at the scenario's end. One mark for each behaviour, and none for a subtree in which no state was entered. */
  checkCoverage(rows: readonly CoverageRow[]): void {
    const { game, project } = this;
    const mains = new Set(game.actors.flatMap(({ casting }) => game.role(casting.agentType).behaviour ?? []));
    for (const behaviour of new Set(
      [...mains].flatMap((main) => [...behavioursFrom(main, project.behaviour).keys()]),
    )) {
      const entered = new Set(rows.filter((row) => row.behaviour === behaviour).map(({ id }) => id));
      const document = project.behaviour.get(behaviour);
      if (!document || (entered.size === 0 && !mains.has(behaviour))) continue;
      const missed = walkBehaviour(document.root).flatMap((visit) => {
        if (visit.kind !== "state" || visit.absent || visit.element.kind === "history") return [];
        const isOutermost = visit.parent?.kind !== "state" || entered.has(visit.parent.element.id);
        return isOutermost && !entered.has(visit.element.id) ? visit.element : [];
      });
      if (!missed[0]) continue;
      const states = new Intl.ListFormat("en-GB").format(missed.map(({ id, name }) => `“${name || id}”`));
      const text = `${states} of ${document.name || behaviour} ${missed.length === 1 ? "was" : "were"} never entered`;
      this.mark(game.tick, undefined, "never-entered", text, { behaviour, id: missed[0].id });
    }
  }

  private mark(tick: number, agent: string | undefined, kind: Trouble, text: string, element?: ElementRef): void {
    const key = `${agent} ${text}`;
    const isGoingOn = tick - (this.lastSeen.get(key) ?? -Infinity) < QUIET_TICKS;
    this.lastSeen.set(key, tick);
    if (!isGoingOn) this.timeline.addTrouble({ tick, agent, kind, text, element });
  }
}
