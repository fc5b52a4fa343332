import { EnemyIndex } from "./enemy-index.ts";
import type { Entity } from "./entity.ts";
import { isEnemy } from "./senses.ts";
import type { Body, World } from "./world.ts";

// Finding enemies in a crowd without looking at everybody.

/** Up to this many entities, a search of all is as quick. */
const FEW = 100;
/** An index costs about this many searches of all, so a team that asks less often in a tick goes without. */
const WORTH_BUILDING = 8;

interface TeamIndex {
  index: EnemyIndex;
  revision: number;
  membership: number;
  /** Since it was last up to date. */
  queries: number;
}

const indexes = new WeakMap<World, Map<string, TeamIndex>>();
/** Of teams, so that emptied ones do not pile up. */
const MOST_INDEXES = 256;

function indexFor({ world, team }: Body): EnemyIndex | undefined {
  const { entities, revision, membership } = world;
  if (entities.length <= FEW) return undefined;
  if (!indexes.has(world)) indexes.set(world, new Map());
  const byTeam = indexes.get(world)!;
  let known = byTeam.get(team);
  if (!known) {
    if (byTeam.size === MOST_INDEXES) byTeam.clear();
    known = { index: new EnemyIndex(), revision, membership, queries: 0 };
    byTeam.set(team, known);
  }
  const isBuilt = known.queries > WORTH_BUILDING;
  if (known.revision !== revision || known.membership !== membership || (isBuilt && known.index.seemsOutOfDate())) {
    known.revision = revision;
    known.membership = membership;
    known.queries = 0;
  }
  if (known.queries === WORTH_BUILDING) known.index.build(entities, team);
  return ++known.queries > WORTH_BUILDING ? known.index : undefined;
}

export function nearestEnemy(body: Body): Entity | undefined {
  const index = indexFor(body);
  return index ? index.nearest(body) : body.world.nearest(body, isEnemy);
}

/** The first `count` of `list`, in the world's order. Others may be among them, so test each. It is reused. */
export interface Candidates {
  list: readonly Entity[];
  count: number;
}

const found: Entity[] = [];
const candidates: Candidates = { list: found, count: 0 };

/** Every enemy whose middle is within `metres`. */
export function enemiesNear(body: Body, metres: number): Readonly<Candidates> {
  const index = indexFor(body);
  candidates.list = index ? found : body.world.entities;
  candidates.count = index ? index.gather(body, metres, found) : candidates.list.length;
  return candidates;
}

/** Nothing while the world is small enough to search whole. */
export function extremesAmongEnemies(body: Body): Pick<EnemyIndex, "topSpeed" | "largestRadius"> | undefined {
  return indexFor(body);
}
