// The queues of `token` nodes. They are linked lists of pooled places, so that taking turns makes no garbage.
import type { Agent } from "./agent.ts";
import type { LoadedElement } from "./elements.ts";

/** The `restsUntil` of a place whose node is still running. */
export const NOT_RESTING = -1;

/** All the queues of one name in one team, or in the world. */
export class Token {
  places = 0;
  /** By `per`. */
  readonly queues = new Map<number, Queue>();
}

export class Queue {
  first: Place | undefined = undefined;
  last: Place | undefined = undefined;
  length = 0;
  /** Each place's `order` is its position. */
  isNumbered = false;

  constructor(
    readonly token: Token,
    readonly per: number,
  ) {}
}

export class Place {
  earlier: Place | undefined = undefined;
  later: Place | undefined = undefined;
  /** The same agent's next one, in any queue. */
  nextOwn: Place | undefined = undefined;
  /** On its agent's clock. */
  restsUntil = 0.5;
  order = 0.5;

  constructor(
    public agent: number,
    public node: LoadedElement,
    public queue: Queue,
  ) {}

  /** From 1. */
  get position(): number {
    const { queue } = this;
    let order = 0;
    for (let each = queue.first; each && !queue.isNumbered; each = each.later) each.order = ++order;
    queue.isNumbered = true;
    return this.order;
  }
}

export class Tokens {
  /** Each agent's first place, by id. */
  private readonly own = new Map<number, Place | undefined>();
  /** How many places rest, so that a tick can mostly skip looking for its own. */
  resting = 0;
  private spare: Place | undefined = undefined;

  /** The queue that a token node would join, if anyone has. */
  queueOf(agent: Agent, node: LoadedElement, per: number): Queue | undefined {
    return this.tokensFor(agent, node).get(node.listed.token!.name)?.queues.get(per);
  }

  firstOf({ id }: Agent): Place | undefined {
    return this.own.get(id);
  }

  /** The place of a node that is running. */
  placeOf(agent: Agent, node: LoadedElement): Place | undefined {
    let place = this.firstOf(agent);
    while (place && (place.node !== node || place.restsUntil !== NOT_RESTING)) place = place.nextOwn;
    return place;
  }

  /** At the end of the queue. A restored place goes by the position that it had. */
  take(agent: Agent, node: LoadedElement, per: number, order = Infinity): Place {
    const queue = this.queueOf(agent, node, per) ?? this.addQueue(agent, node, per);
    const place = this.spare ?? new Place(agent.id, node, queue);
    this.spare = place.nextOwn;
    place.agent = agent.id;
    place.node = node;
    place.queue = queue;
    place.restsUntil = NOT_RESTING;
    place.order = order;
    place.nextOwn = this.firstOf(agent);
    this.own.set(agent.id, place);
    let earlier = queue.last;
    while (earlier && earlier.order > order) earlier = earlier.earlier;
    this.join(queue, place, earlier ? earlier.later : queue.first);
    this.join(queue, earlier, place);
    this.count(queue, 1);
    return place;
  }

  rest(place: Place, until: number): void {
    place.restsUntil = until;
    this.resting++;
  }

  free(agent: Agent, place: Place): void {
    const { queue } = place;
    if (place.restsUntil !== NOT_RESTING) this.resting--;
    let before = this.firstOf(agent)!;
    if (before === place) this.own.set(agent.id, place.nextOwn);
    else {
      while (before.nextOwn !== place) before = before.nextOwn!;
      before.nextOwn = place.nextOwn;
    }
    this.join(queue, place.earlier, place.later);
    this.count(queue, -1);
    if (queue.length === 0 && queue.per !== 0) queue.token.queues.delete(queue.per);
    place.nextOwn = this.spare;
    this.spare = place;
  }

  freeAll(agent: Agent): void {
    for (let place = this.firstOf(agent); place; place = this.firstOf(agent)) this.free(agent, place);
    this.own.delete(agent.id);
  }

  private tokensFor({ board, population }: Agent, { listed }: LoadedElement): Map<string, Token> {
    const holder = listed.token!.scope === "team" ? board : population.services.boards.world;
    holder.tokens ??= new Map();
    return holder.tokens;
  }

  private addQueue(agent: Agent, node: LoadedElement, per: number): Queue {
    const [tokens, { name }] = [this.tokensFor(agent, node), node.listed.token!];
    const queue = new Queue(tokens.get(name) ?? new Token(), per);
    tokens.set(name, queue.token);
    queue.token.queues.set(per, queue);
    return queue;
  }

  private join(queue: Queue, earlier: Place | undefined, later: Place | undefined): void {
    if (earlier) earlier.later = later;
    else queue.first = later;
    if (later) later.earlier = earlier;
    else queue.last = earlier;
  }

  private count(queue: Queue, change: number): void {
    queue.length += change;
    queue.token.places += change;
    queue.isNumbered = false;
  }
}
