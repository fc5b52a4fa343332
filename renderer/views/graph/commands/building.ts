import {
  ArrowRight,
  ArrowRightFromLine,
  BetweenHorizontalStart,
  Brackets,
  FolderInput,
  Package,
  PackageOpen,
  Plus,
  Replace,
} from "lucide-react";
import type { NodeSpec } from "../../../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../../schemas/formats/kinds.ts";
import { calleeOf } from "../../../../schemas/subtrees.ts";
import { catalogue } from "../../../model/document/index.ts";
import { refactorUnlessLuckChanges } from "../../../model/graph/edits/luck.ts";
import { attach, changeType, newNode, wrapNodes } from "../../../model/graph/edits/node-edits.ts";
import { changeKind, moveTransition, retargetTransition, wrapStates } from "../../../model/graph/edits/state-edits.ts";
import { extractSubtree, inlineSubtree } from "../../../model/graph/edits/subtree-edits.ts";
import { type Entry, paletteEntries } from "../../../model/graph/palette-entries.ts";
import { indexOf } from "../../../model/graph/scene/behaviour-index.ts";
import { type Card, withDescendants } from "../../../model/graph/scene/scene.ts";
import { isDecorator, wrappableOf } from "../../../model/graph/scene/stacks.ts";
import { type Choice, useGraphSession } from "../../../model/graph/session.ts";
import type { Place } from "../rules/rules.ts";
import { type Context, elementsOf, type GraphCommand, wholeCardsOf } from "./context.ts";

export function offer({ anchor }: Context, title: string, choices: Choice[]): void {
  useGraphSession.setState({ picking: { title, choices, at: anchor() } });
}

function offerEntries(context: Context, title: string, suits: (entry: Entry) => boolean, run: (entry: Entry) => void) {
  const entries = paletteEntries(context.behaviour.body, context.rules.kind === "machine").filter(suits);
  offer(
    context,
    title,
    entries.map((entry) => ({ ...entry, run: () => run(entry) })),
  );
}

function cardChoices({ rules }: Context, suits: (card: Card) => boolean, run: (card: Card) => unknown): Choice[] {
  return rules.scene.cards
    .filter(suits)
    .map((card) => ({ label: card.title, description: card.caption, look: card.look, run: () => run(card) }));
}

const specOf = ({ item }: Entry): NodeSpec | undefined => ("node" in item ? catalogue.nodes.get(item.node) : undefined);

/** Lists what can go at that place. */
export function offerToAdd(context: Context, place: Place): void {
  const { rules } = context;
  const suits = (entry: Entry) => {
    const state = "state" in entry.item ? entry.item.state : undefined;
    if (!place.link) return place.from === undefined || state !== "any";
    return rules.kind === "tree" ? !!specOf(entry)?.children : [undefined, "plain", "parallel"].includes(state);
  };
  offerEntries(context, place.link ? "Insert" : "Add", suits, ({ item }) => rules.add(item, place));
}

/** The selected node or, on a machine, the one that the selected state runs. */
function nodeOf({ card, behaviour }: Context): BehaviourNode | undefined {
  const visit = card && card.role !== "any" ? indexOf(behaviour).get(card.id) : undefined;
  return visit?.kind === "node" ? visit.element : visit?.kind === "state" ? visit.element.do : undefined;
}

function moveInto(context: Context): void {
  const { rules, cards } = context;
  const ids = wholeCardsOf(context);
  const moving = withDescendants(rules.scene.cards, ids);
  const held = ids.filter((id) => !moving.has(rules.scene.cardOf(id)?.parent ?? ""));
  const put = (parent: Card | undefined) =>
    rules.moveInto
      ? rules.moveInto(held, parent)
      : rules.edit("Move node", (draft) => {
          for (const id of held) attach(draft, id, parent?.id ?? "");
        });
  const choices = cardChoices(context, (card) => card.holds && !moving.has(card.id), put);
  const isNested = rules.kind === "machine" && cards.some(({ parent }) => parent !== undefined);
  offer(context, "Move into", isNested ? [{ label: "Top level", run: () => put(undefined) }, ...choices] : choices);
}

/** What a new parent goes round. */
function wrappedIds(context: Context): string[] {
  return context.card ? [wrappableOf(context.rules.scene, context.card)] : wholeCardsOf(context);
}

/** Lists the types that suit, and wraps the selection in the one that is picked. */
function offerToWrap(context: Context, title: string, suits: (spec: NodeSpec) => boolean): void {
  const isOffered = (entry: Entry) => {
    const spec = specOf(entry);
    return !!spec && suits(spec);
  };
  offerEntries(context, title, isOffered, (entry) =>
    context.rules.edit(`Wrap in ${entry.label}`, (draft) =>
      wrapNodes(draft, wrappedIds(context), newNode(draft, specOf(entry)?.type ?? "")),
    ),
  );
}

export const buildingCommands: GraphCommand[] = [
  {
    id: "graph.add",
    label: "Add a state or node…",
    icon: Plus,
    keys: ["Shift+A", "Insert"],
    section: 0,
    inToolbar: true,
    run(context) {
      const arrow = context.rules.scene.arrows.find(({ label }) => label.id === context.transition);
      const aim = context.aim();
      offerToAdd(context, aim.at || !arrow ? aim : { link: { ...arrow, id: arrow.label.id } });
    },
  },
  {
    id: "graph.connect",
    label: "Connect to…",
    icon: ArrowRight,
    keys: ["Shift+C"],
    only: "machine",
    section: 0,
    when: ({ card, transition }) => card?.connects || transition,
    run(context) {
      const { rules, card, transition = "" } = context;
      const connect = (to: Card) =>
        card
          ? rules.connect(card.id, to)
          : rules.edit("Change target", (draft) => retargetTransition(draft, transition, to.id));
      const choices = cardChoices(context, ({ role }) => role !== "any", connect);
      const fresh = card && { label: "New state", run: () => rules.add({ state: "plain" }, { from: card.id }) };
      offer(context, "Connect to", fresh ? [...choices, fresh] : choices);
    },
  },
  {
    id: "graph.change-source",
    label: "Leave from…",
    icon: ArrowRightFromLine,
    only: "machine",
    section: 0,
    when: ({ transition }) => transition,
    run(context) {
      const { rules, transition = "" } = context;
      const move = (from: Card) => rules.edit("Change source", (draft) => moveTransition(draft, transition, from.id));
      offer(
        context,
        "Leave from",
        cardChoices(context, (card) => card.connects, move),
      );
    },
  },
  {
    id: "graph.decorate",
    label: "Add a decorator…",
    icon: BetweenHorizontalStart,
    keys: ["Shift+B"],
    only: "tree",
    section: 0,
    when: ({ card }) => card,
    run: (context) => offerToWrap(context, "Add a decorator", ({ type }) => isDecorator(type)),
  },
  {
    id: "graph.wrap-nodes",
    label: "Wrap in…",
    icon: Brackets,
    keys: ["Shift+W"],
    only: "tree",
    section: 1,
    when: ({ cards }) => cards.length > 0,
    run: (context) => offerToWrap(context, "Wrap in", ({ children }) => !!children),
  },
  {
    id: "graph.wrap-states",
    label: "Wrap in a parent state",
    icon: Brackets,
    keys: ["Shift+W"],
    only: "machine",
    section: 1,
    when: (context) => elementsOf(context).length > 0,
    run: (context) =>
      refactorUnlessLuckChanges(context.path, "Wrap in a parent", () => {
        const id = context.rules.edit("Wrap in a parent", (draft) => wrapStates(draft, elementsOf(context)));
        if (id) useGraphSession.setState({ renaming: { id, isNew: true } });
      }),
  },
  {
    id: "graph.change-type",
    label: "Change type…",
    icon: Replace,
    keys: ["Shift+T"],
    section: 1,
    when: ({ card }) => card && card.role !== "any",
    run(context) {
      const {
        rules,
        ids: [id = ""],
      } = context;
      offerEntries(
        context,
        "Change type",
        ({ item }) => ("node" in item ? rules.kind === "tree" : item.state !== "any"),
        ({ item }) =>
          rules.edit("Change type", (draft) => {
            if ("node" in item) changeType(draft, id, item.node);
            else if (item.state !== "any") changeKind(draft, id, item.state);
          }),
      );
    },
  },
  {
    id: "graph.move-into",
    label: "Move into…",
    icon: FolderInput,
    keys: ["Shift+M"],
    section: 1,
    when: (context) => elementsOf(context).length > 0,
    run: moveInto,
  },
  {
    id: "graph.extract",
    label: "Extract subtree…",
    icon: Package,
    keys: ["Shift+E"],
    section: 1,
    when: (context) => nodeOf(context) && nodeOf(context)?.type !== "subtree",
    run(context) {
      const id = nodeOf(context)?.id ?? "";
      useGraphSession.setState({
        namingSubtree: (title) =>
          refactorUnlessLuckChanges(context.path, "Extract subtree", () => extractSubtree(context.path, id, title)),
      });
    },
  },
  {
    id: "graph.inline",
    label: "Inline subtree",
    icon: PackageOpen,
    keys: ["Shift+E"],
    section: 1,
    when(context) {
      const node = nodeOf(context);
      return node && calleeOf(node) !== undefined;
    },
    run: (context) =>
      refactorUnlessLuckChanges(context.path, "Inline subtree", () =>
        context.rules.edit("Inline subtree", (draft) => {
          const id = inlineSubtree(draft, nodeOf(context)?.id ?? "", nameOfPath(context.path));
          return context.rules.kind === "tree" ? id : undefined;
        }),
      ),
  },
];
