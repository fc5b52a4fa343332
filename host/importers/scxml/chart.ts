import { didYouMean } from "../../../common/suggest.ts";
import { Ids } from "../ids.ts";
import type { Warn } from "../importer.ts";
import { NodeMaker } from "../node-maker.ts";
import type { Xml } from "../reading/xml.ts";

const STATE_TAGS = ["state", "parallel", "final", "history"];
/** What these hold is a value or another chart, and no part of this one. */
const OPAQUE_TAGS = ["invoke", "content", "data", "assign"];

export function wordsIn(text: string | undefined): string[] {
  return text?.split(/\s+/).filter(Boolean) ?? [];
}

/** "hit.*" and "hit." mean the same as "hit". */
export function eventsOf(transition: Xml): string[] {
  return wordsIn(transition.text("event")).map((name) => name.replace(/\.\*?$/, "") || "*");
}

/** An SCXML document, indexed. */
export class Chart {
  readonly ids = new Ids();
  /** In document order. */
  readonly elements: Xml[] = [];
  readonly states = new Map<string, Xml>();
  private readonly stateIds = new Map<Xml, string>();
  private readonly parents = new Map<Xml, Xml>();
  private readonly foreignTags = new Set<string>();

  constructor(
    readonly root: Xml,
    readonly warn: Warn,
  ) {
    this.index(root);
    const states = this.elements.filter(({ tag }) => STATE_TAGS.includes(tag));
    // States keep their ids, so they choose before anything is given one.
    for (const state of states) {
      const id = state.text("id");
      if (!id) continue;
      const twin = this.states.get(id);
      if (twin) state.refuse(`The id "${id}" is taken by the state on line ${twin.place.line}.`);
      this.states.set(id, state);
      this.stateIds.set(state, this.ids.take(id, state));
    }
    for (const state of states)
      if (!this.stateIds.has(state)) this.stateIds.set(state, this.ids.take(state.tag, state));
  }

  idOf(state: Xml): string {
    return this.stateIds.get(state) ?? "";
  }

  isState(element: Xml): boolean {
    return this.stateIds.has(element);
  }

  parentOf(element: Xml): Xml | undefined {
    return this.parents.get(element);
  }

  isInside(element: Xml, ancestor: Xml): boolean {
    const parent = this.parentOf(element);
    return parent !== undefined && (parent === ancestor || this.isInside(parent, ancestor));
  }

  /** Without those of other namespaces. */
  childrenOf(element: Xml): Xml[] {
    return element.children.filter((child) => this.parents.has(child));
  }

  /** The states that an attribute names. */
  named(element: Xml | undefined, attribute: string): Xml[] {
    return wordsIn(element?.text(attribute)).flatMap(
      (id) =>
        this.states.get(id) ?? element?.refuse(`There is no state "${id}".${didYouMean(id, this.states.keys())}`) ?? [],
    );
  }

  maker(at: Xml): NodeMaker {
    return new NodeMaker(this.ids, at);
  }

  private index(element: Xml): void {
    this.elements.push(element);
    if (OPAQUE_TAGS.includes(element.tag)) return;
    for (const child of element.children) {
      const namespace = [child, this.root].map((each) => each.text(child.prefix ? `xmlns:${child.prefix}` : "xmlns"));
      if (child.prefix !== this.root.prefix && !(namespace[0] ?? namespace[1])?.endsWith("/2005/07/scxml")) {
        // Editors put their layout in every state, which would bury the warnings that matter.
        if (!this.foreignTags.has(child.fullTag)) {
          this.warn(child, `<${child.fullTag}> is no part of SCXML, so it is left out wherever it stands.`);
        }
        this.foreignTags.add(child.fullTag);
        continue;
      }
      this.parents.set(child, element);
      this.index(child);
    }
  }
}
