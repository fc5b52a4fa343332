import { CornerDownRight, CornerLeftUp, LocateFixed, Maximize } from "lucide-react";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { calleeOf } from "../../../../schemas/subtrees.ts";
import { openTab, pathOfName, select, useDocuments } from "../../../model/document/index.ts";
import { indexOf, isMachine } from "../../../model/graph/scene/behaviour-index.ts";
import { crumbsOf } from "../../../model/graph/scene/canvas.ts";
import { type Box, centreOf, type Spot } from "../../../model/graph/scene/geometry.ts";
import { noteBoxes } from "../../../model/graph/scene/notes.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { stackOf, topOf } from "../../../model/graph/scene/stacks.ts";
import { goInside, showInside, toggleFollowing, useGraphSession } from "../../../model/graph/session.ts";
import type { CanvasView, Context, GraphCommand } from "./context.ts";

export const DIRECTIONS = [
  { word: "left", key: "ArrowLeft", x: -1, y: 0 },
  { word: "right", key: "ArrowRight", x: 1, y: 0 },
  { word: "up", key: "ArrowUp", x: 0, y: -1 },
  { word: "down", key: "ArrowDown", x: 0, y: 1 },
];

/** How to see what a card holds: its tree, its states, or the file that it runs. */
export function wayInto(path: string, behaviour: Behaviour, card: Omit<Card, "box">): (() => void) | undefined {
  const visit = indexOf(behaviour).get(card.id);
  if (!card.stack ? card.holds : visit && isMachine(visit)) return () => goInside(path, card.id);
  const file = visit?.kind === "node" && pathOfName(useDocuments.getState(), "behaviour", calleeOf(visit.element));
  return file ? () => openTab(file) : undefined;
}

/** All that can be selected, with the initial state or the root first. */
function stopsOf({ rules, behaviour, labelBoxes }: Context): Map<string, Box> {
  const cards = rules.scene.cards.toSorted((a, b) => Number(!!b.isInitial) - Number(!!a.isInitial));
  const stops = new Map<string, Box>();
  for (const { id, box, header, rows = [] } of cards) {
    const title = { ...box, ...header, ...(rows.length > 0 && { height: 36 }) };
    stops.set(id, title);
    for (const [at, row] of rows.entries()) stops.set(row.id, { ...title, y: title.y + 36 + 26 * at, height: 22 });
  }
  const notes = noteBoxes(behaviour, rules.canvas, rules.scene).map(({ note, title }) => [note.id, title] as const);
  return new Map([...stops, ...labelBoxes(), ...notes]);
}

function nearest(from: Box, way: Spot, stops: Iterable<[string, Box]>): string | undefined {
  const start = centreOf(from);
  let best = { id: undefined as string | undefined, cost: Infinity };
  for (const [id, box] of stops) {
    const [dx, dy] = [centreOf(box).x - start.x, centreOf(box).y - start.y];
    const [ahead, aside] = [dx * way.x + dy * way.y, Math.abs(dx * way.y + dy * way.x)];
    const cost = ahead + 3 * aside;
    if (ahead > 0 && cost < best.cost) best = { id, cost };
  }
  return best.id;
}

/** In a tree, the keys go to the parent, the first child, the next badge or the next sibling, whichever lies that way. */
function kinOf({ rules: { scene, direction } }: Context, card: Card, way: Spot): string | undefined {
  const [towardsChild, towardsNext] = direction === "right" ? [way.x, way.y] : [way.y, way.x];
  const stack = stackOf(scene, card);
  const inStack = way.y !== 0 && stack[stack.findIndex(({ id }) => id === card.id) + way.y];
  if (inStack) return inStack.id;
  if (towardsChild < 0) return card.stack?.under;
  const cardsUnder = (id: string | undefined) =>
    scene.cards.filter((each) => each.role === "node" && each.stack?.under === id);
  const siblings = cardsUnder(card.stack?.under);
  const sibling = siblings[siblings.findIndex(({ id }) => id === card.stack?.base) + (towardsNext || 1)];
  const next = (towardsChild > 0 && cardsUnder(card.stack?.base)[0]) || sibling;
  return next && way.y > 0 ? topOf(next) : next?.id;
}

function neighbourOf(context: Context, way: Spot): string | undefined {
  const { rules, card, ids } = context;
  const kin = rules.kind === "tree" && card && kinOf(context, card, way);
  if (kin) return kin;
  const stops = stopsOf(context);
  const from = stops.get(ids.at(-1) ?? "");
  return from ? nearest(from, way, stops) : stops.keys().next().value;
}

/** Gives the keyboard to what is selected, which is also how a screen reader learns of it. */
export function focusSelection({ element }: Pick<CanvasView, "element">): void {
  const id = CSS.escape(useDocuments.getState().selection.ids.at(-1) ?? "");
  const marked = element?.querySelector<HTMLElement>(`.react-flow__node[data-id="${id}"], [data-stop="${id}"]`);
  (marked ?? element)?.focus({ preventScroll: true });
}

const crumbsIn = ({ behaviour, path }: Context) => crumbsOf(behaviour, useGraphSession.getState().inside.get(path));

export const movingAboutCommands: GraphCommand[] = [
  {
    id: "graph.open",
    label: "Go inside",
    icon: CornerDownRight,
    keys: ["Enter"],
    menu: "View",
    section: 0,
    inToolbar: true,
    when: ({ path, behaviour, card }) => card && wayInto(path, behaviour, card),
    run: ({ path, behaviour, card }) => card && wayInto(path, behaviour, card)?.(),
  },
  {
    id: "graph.leave",
    label: "Go out",
    icon: CornerLeftUp,
    keys: ["Escape"],
    section: 5,
    forCanvas: true,
    when: (context) => crumbsIn(context).length > 0,
    run(context) {
      const ids = crumbsIn(context).map(({ id }) => id);
      showInside(context.path, ids.at(-2));
      select(context.path, ids.slice(-1));
    },
  },
  ...DIRECTIONS.map(
    (way): GraphCommand => ({
      id: `graph.select-${way.word}`,
      label: `Move the selection ${way.word}`,
      keys: [way.key],
      run(context) {
        const id = neighbourOf(context, way);
        if (id !== undefined) select(context.path, [id]);
        focusSelection(context);
      },
    }),
  ),
  {
    id: "graph.select-all",
    label: "Select all",
    keys: ["Mod+A"],
    section: 5,
    forCanvas: true,
    run: ({ path, rules }) =>
      select(
        path,
        rules.scene.cards.map((card) => card.id),
      ),
  },
  {
    id: "graph.fit",
    label: "Fit view",
    icon: Maximize,
    keys: ["Shift+F"],
    menu: "View",
    section: 5,
    forCanvas: true,
    inToolbar: true,
    run: ({ fit }) => fit(),
  },
  {
    id: "graph.follow",
    label: "Follow the active path, or stop",
    icon: LocateFixed,
    keys: ["Shift+O"],
    menu: "View",
    run: toggleFollowing,
  },
  {
    id: "graph.inspect",
    label: "Go to the inspector",
    keys: ["Shift+I"],
    run: () => document.querySelector<HTMLElement>("aside[aria-label=Inspector] :is(input, select, button)")?.focus(),
  },
  { id: "graph.focus", label: "Go to the graph", keys: ["Mod+G"], whileTyping: true, run: focusSelection },
];
