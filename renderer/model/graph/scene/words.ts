import { counted } from "../../../../common/counted.ts";
import { toList } from "../../../../common/records.ts";
import { captionOf, valueInWords, withUnit } from "../../../../schemas/catalogue/captions.ts";
import type {
  Behaviour,
  BehaviourNode,
  State,
  Transition,
  Variable,
} from "../../../../schemas/formats/behaviour-types.ts";
import { present } from "../../../../schemas/walk.ts";
import { catalogue, isOwnNode } from "../../document/index.ts";
import { nameOf } from "./behaviour-index.ts";

export type Readable = Variable & { isSense: boolean };

/** All that a behaviour's expressions can name: its variables, then its body's senses. */
export function readablesOf({ variables, body }: Pick<Behaviour, "variables" | "body">): Map<string, Readable> {
  const own = Object.entries(variables ?? {}).map(([name, variable]): [string, Readable] => [
    name,
    { ...variable, isSense: false },
  ]);
  const senses = Object.entries(catalogue.bodies.get(body ?? "")?.senses ?? {}).map(
    ([name, { type, unit, description }]): [string, Readable] => [
      name,
      { type, unit, note: description, isSense: true },
    ],
  );
  return new Map([...own, ...senses]);
}

const COMPARED_TO_NUMBER =
  /([\p{L}_][\p{L}\p{N}_.]*)(\s*(?:[<>]=?|[=!]=)\s*)(-?\d+(?:\.\d+)?)(?=\s*(?:$|\)|and\b|or\b|&&|\|\|))/gu;

/** "distance < 30" becomes "distance < 30 m". */
function conditionInWords(text: string, readables: ReadonlyMap<string, Readable>): string {
  return text
    .replace(
      COMPARED_TO_NUMBER,
      (_all, name, sign, number) => `${name}${sign}${withUnit(number, readables.get(name)?.unit)}`,
    )
    .replaceAll("<=", "≤")
    .replaceAll(">=", "≥")
    .replaceAll("!=", "≠")
    .replaceAll("==", "=");
}

const DONE_WORDS = { any: "when done", success: "when it succeeds", failure: "when it fails" };

export function transitionInWords(transition: Transition, readables: ReadonlyMap<string, Readable>): string {
  const { name, on, when, after, done } = transition;
  const held = transition.for === undefined ? "" : ` for ${valueInWords(transition.for, "s")}`;
  const parts = [
    on !== undefined && `on ${toList(on).join(" or ")}`,
    after !== undefined && `after ${valueInWords(after, "s")}`,
    done && DONE_WORDS[done],
    when && conditionInWords(when, readables) + held,
  ];
  return name || parts.filter(Boolean).join(", ") || "always";
}

export function nodeCaption(node: BehaviourNode): string {
  if (node.type === "machine") return counted(node.states?.length ?? 0, "state");
  const spec = catalogue.nodes.get(node.type);
  return spec ? captionOf(node, spec) : `Unknown type "${node.type}"`;
}

export function countNodes(node: BehaviourNode): number {
  return (node.children ?? []).reduce((sum, child) => sum + countNodes(child), 1);
}

/** What a state does, in a line. */
export function activityInWords(node: BehaviourNode): string {
  if (node.children?.length) return `Tree · ${node.name || counted(countNodes(node), "node")}`;
  const caption = nodeCaption(node);
  // These captions give only details, and not what is done.
  if (caption && (node.type === "machine" || isOwnNode(node.type))) return `${nameOf(node)} · ${caption}`;
  return caption || nameOf(node);
}

/** What a state does as it is entered, or else as it is left; empty if neither. */
export function passingInWords({ enter, exit }: State): string {
  for (const [when, actions] of [
    ["On entering", enter],
    ["On leaving", exit],
  ] as const) {
    const [first, ...others] = present(actions);
    if (first) return `${when} · ${others.length > 0 ? counted(others.length + 1, "action") : activityInWords(first)}`;
  }
  return "";
}
