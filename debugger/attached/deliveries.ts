// What the editor sends a game in a hot reload, besides programs.
import { declarationsOf, ownNodesOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import { shipped } from "../../schemas/files/shipped.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { type DocumentOf, pathFor } from "../../schemas/formats/kinds.ts";
import { type GameCatalogue, type GameOrder, LINK_LIMITS } from "../../schemas/link.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { Project } from "../../schemas/project.ts";

type Kind = "agent" | "level" | "formation";
export type Reload = GameOrder & { type: "reload" };

/** Each level goes in an order of its own, so that a recording carries only the one that the game is in. */
export const MOST_LEVELS_AT_ONCE = 20;

/** What a recording needs, to draw and explain these programs with no project at hand. */
export function sourceOf(
  programs: readonly Program[],
  behaviours: ReadonlyMap<string, Behaviour>,
  game: GameCatalogue,
  project: Project | undefined,
): string {
  const used = new Set(programs.flatMap(({ elements }) => elements.slice(1).map(({ behaviour }) => behaviour)));
  const types = new Set(programs.flatMap(({ nodeTypes }) => nodeTypes.map(({ type }) => type)));
  return JSON.stringify({
    programs: Object.fromEntries(programs.map((program) => [program.name, program])),
    behaviours: Object.fromEntries(Array.from(used, (name) => [name, behaviours.get(name)])),
    catalogue: { ...game, nodes: game.nodes.filter(({ type }) => types.has(type)) },
    dimensions: game.dimensions,
    ...(project && { nodes: [...ownNodesOf(project).values()], ...declarationsOf(project) }),
    agentTypes: project && Object.fromEntries(project.agent),
  });
}

/** Some documents, and what to call once the game has taken them. */
export interface Delivery {
  documents: Pick<Reload, "agentTypes" | "levels" | "formations">;
  taken(): void;
}

/** Knows which agent types, levels and formations a game has been given. */
export class Deliveries {
  /** By path: the document, and its text as it was sent. */
  private readonly given = new Map<string, { document: object; text: string }>();

  /** Whether the game has this version of a file. */
  has(kind: Kind, name: string, document: object | undefined): boolean {
    return document !== undefined && this.given.get(pathFor(kind, name))?.document === document;
  }

  /** The agent types and formations that it lacks. A type whose behaviour it cannot run is of no use to it. */
  ofTypes(project: Project, catalogue: Catalogue, behaviours: readonly string[]): Delivery {
    const canRun = ({ behaviour }: DocumentOf<"agent">) => behaviour === undefined || behaviours.includes(behaviour);
    const types = [...this.lacking("agent", project, catalogue)].filter(({ copy }) => canRun(copy));
    const formations = [...this.lacking("formation", project, catalogue)];
    const byName = <Document>(list: { name: string; copy: Document }[]) =>
      list.length > 0 ? Object.fromEntries(list.map(({ name, copy }) => [name, copy])) : undefined;
    return {
      documents: { agentTypes: byName(types), formations: byName(formations) },
      taken() {
        for (const each of [...types, ...formations]) each.taken();
      },
    };
  }

  /** As many of the levels that it lacks as go in one request. */
  ofLevels(project: Project, catalogue: Catalogue): { deliveries: Delivery[]; hasMore: boolean } {
    const deliveries: Delivery[] = [];
    let size = 0;
    for (const { name, copy, text, taken } of this.lacking("level", project, catalogue)) {
      if (deliveries.length === MOST_LEVELS_AT_ONCE || size > LINK_LIMITS.recording)
        return { deliveries, hasMore: true };
      // It goes twice, once with its quotes escaped. One that is too large stays among the edits that the game lacks.
      if (text.length > LINK_LIMITS.size / 5) continue;
      size += text.length;
      deliveries.push({ documents: { levels: { [name]: copy } }, taken });
    }
    return { deliveries, hasMore: false };
  }

  private *lacking<Of extends Kind>(kind: Of, project: Project, catalogue: Catalogue) {
    for (const [name, document] of project[kind] as ReadonlyMap<string, DocumentOf<Of>>) {
      if (this.has(kind, name, document)) continue;
      const copy = shipped(kind, document, catalogue);
      const [path, text] = [pathFor(kind, name), JSON.stringify(copy)];
      const taken = () => void this.given.set(path, { document, text });
      // A new note changes a file, and not what a game gets of it.
      if (this.given.get(path)?.text === text) taken();
      else yield { name, copy, text, taken };
    }
  }
}
