import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { documentOf, useDocuments } from "../../../model/document/index.ts";
import type { Box, Spot } from "../../../model/graph/scene/geometry.ts";
import type { Card, Label, Scene } from "../../../model/graph/scene/scene.ts";
import { topOf } from "../../../model/graph/scene/stacks.ts";
import type { Command } from "../../../ui/commands/index.ts";
import type { CanvasRules, Link } from "../rules/rules.ts";

/** The canvas on screen. It is asked for at each use, as it changes with every edit. */
export interface CanvasView {
  path: string;
  rules: CanvasRules;
  element: HTMLElement | null;
  /** The cards that are in sight or near it, where they lie before any drag. */
  cardsInView: readonly Card[];
  /** Where the labels of the arrows lie, by transition. */
  labelBoxes(): Map<string, Box>;
  /** Where the mouse is pointing, if it was used last: on the canvas, and at which line. */
  aim(): { at?: Spot; link?: Link };
  /** Where on the screen a list of choices opens. */
  anchor(): Spot;
  fit(): void;
  /** Opens those of the cards that are collapsed only to fit the view. With no ids, all. */
  unfold(ids?: readonly string[]): void;
  hasFolds: boolean;
  /** Turns trees between left to right and top to bottom. */
  turn?(): void;
  tidy?(): void;
}

export interface Context extends CanvasView {
  behaviour: Behaviour;
  /** All that is selected on this canvas. */
  ids: string[];
  cards: Card[];
  transitions: string[];
  /** Set when it alone is selected. */
  card: Card | undefined;
  transition: string | undefined;
}

export interface GraphCommand extends Omit<Command, "enabled" | "run"> {
  only?: CanvasRules["kind"];
  /** Its group in the context menu. With none, it is left out. */
  section?: number;
  /** It is in the context menu only while nothing is selected. */
  forCanvas?: boolean;
  inToolbar?: boolean;
  when?(context: Context): unknown;
  run(context: Context): unknown;
}

export function labelsOf({ cards, arrows }: Scene): Label[] {
  return [...cards.flatMap((card) => card.rows ?? []), ...arrows.map((arrow) => arrow.label)];
}

function selectedIn({ kind, scene }: CanvasRules, ids: readonly string[]): Pick<Context, "cards" | "transitions"> {
  const chosen = new Set(ids);
  const cards =
    ids.length > 1 ? scene.cards.filter(({ id }) => chosen.has(id)) : ids.flatMap((id) => scene.cardOf(id) ?? []);
  const labels = kind === "machine" && cards.length < ids.length ? labelsOf(scene) : [];
  return { cards, transitions: [...new Set(labels.map(({ id }) => id).filter((id) => chosen.has(id)))] };
}

// Every button asks at every change of the store.
const selections = new WeakMap<Scene, { of: unknown; cards: Card[]; transitions: string[] }>();

export function contextOf(view: CanvasView): Context | undefined {
  const state = useDocuments.getState();
  const behaviour = documentOf(state, "behaviour", view.path);
  if (!behaviour) return undefined;
  const { scene } = view.rules;
  const chosen = state.selection.path === view.path ? state.selection.ids : [];
  let known = selections.get(scene);
  if (known?.of !== state.selection) {
    known = { of: state.selection, ...selectedIn(view.rules, chosen) };
    selections.set(scene, known);
  }
  const { cards, transitions } = known;
  const notes = (behaviour.editor?.notes ?? []).filter(({ id }) => chosen.includes(id));
  const ids = [...[...cards, ...notes].map(({ id }) => id), ...transitions];
  const [card, transition] = ids.length === 1 ? [cards[0], transitions[0]] : [];
  return { ...view, behaviour, ids, cards, transitions, card, transition };
}

export function bind(spec: GraphCommand, view: () => CanvasView): GraphCommand & Command {
  const ready = () => {
    const context = contextOf(view());
    return context && (!spec.when || spec.when(context)) ? context : undefined;
  };
  return {
    ...spec,
    enabled: () => !!ready(),
    run() {
      const context = ready();
      return context && spec.run(context);
    },
  };
}

/** The selected cards that stand for states or nodes, which Any state does not. */
export function elementsOf({ cards }: Context): string[] {
  return cards.filter(({ role }) => role !== "any").map(({ id }) => id);
}

/** The same, but a node stands for its whole card, badges included. */
export function wholeCardsOf({ cards }: Context): string[] {
  return [...new Set(cards.filter(({ role }) => role !== "any").map(topOf))];
}
