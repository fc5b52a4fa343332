import { toList } from "../../common/records.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import type { Behaviour, State } from "../formats/behaviour-types.ts";
import { type Visit, walkFile } from "../walk.ts";

const versions = new WeakMap<Behaviour, Version>();

/** One side of a comparison, indexed by id. */
export class Version {
  readonly visits = new Map<string, Visit>();
  private readonly held = new Map<Visit, Visit[]>();

  /** The editor compares with the same saved file after every edit. `behaviour` must not be changed afterwards. */
  static of(behaviour: Behaviour, catalogue: Catalogue): Version {
    const known = versions.get(behaviour);
    const version = known?.catalogue === catalogue ? known : new Version(behaviour, catalogue);
    versions.set(behaviour, version);
    return version;
  }

  private constructor(
    readonly behaviour: Behaviour,
    readonly catalogue: Catalogue,
  ) {
    for (const visit of walkFile(behaviour)) {
      this.visits.set(visit.element.id, visit);
      this.held.set(visit, []);
      if (visit.parent) this.held.get(visit.parent)?.push(visit);
    }
  }

  heldBy(visit: Visit): readonly Visit[] {
    return this.held.get(visit) ?? [];
  }

  /** The field of its holder that it lies in, such as "states" or "do". */
  fieldOf({ path }: Visit): string {
    return String(path.findLast((key) => typeof key === "string"));
  }

  nameOf(id: string): string {
    const visit = this.visits.get(id);
    return visit ? this.titleOf(visit) : id;
  }

  titleOf({ kind, element, parent }: Visit): string {
    if (kind !== "transition") return element.name || element.id;
    const source = parent?.kind === "state" ? parent.element.name || parent.element.id : "Any state";
    const targets = toList(element.to).map((id) => this.visits.get(id)?.element.name || id);
    return targets.length > 0 ? `${source} → ${targets.join(", ")}` : `${source} (${element.name || element.id})`;
  }

  /** The ids that it starts in, whether they are named or come first. */
  initialOf({ initial, states, kind }: Pick<State, "initial" | "states" | "kind">): readonly string[] {
    const first =
      kind === "parallel" ? undefined : states?.find((state) => state.kind !== "history" && !state.disabled);
    return toList(initial ?? first?.id);
  }
}
