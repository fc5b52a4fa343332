import {
  AlignStartVertical,
  ChevronsDownUp,
  ChevronsUpDown,
  Frame,
  MessageSquare,
  Network,
  SquareDashed,
} from "lucide-react";
import { editBehaviour } from "../../../model/graph/edits/basics.ts";
import { addNote, changeNote, unframe } from "../../../model/graph/edits/note-edits.ts";
import { toggleCollapsed } from "../../../model/graph/edits/state-edits.ts";
import { ALIGNMENTS } from "../../../model/graph/scene/align.ts";
import { keyOfCanvas } from "../../../model/graph/scene/canvas.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { stackOf } from "../../../model/graph/scene/stacks.ts";
import { useGraphSession } from "../../../model/graph/session.ts";
import { offer } from "./building.ts";
import type { CanvasView, Context, GraphCommand } from "./context.ts";
import { DIRECTIONS } from "./moving-about.ts";

const NUDGE = 16;
const COMMENT_GAP = 16;

/** The selected cards that have a position of their own, and that no other of them carries along. */
function movable({ cards, rules, ids }: Context): Card[] {
  const isFree = (card: Card) =>
    rules.kind === "machine" || (card.isLoose && card.role === "node" && card.stack?.under === undefined);
  return cards.filter((card) => isFree(card) && !ids.includes(card.parent ?? ""));
}

function startTyping(id: string | undefined): void {
  if (id) useGraphSession.setState({ renaming: { id, isNew: true } });
}

const collapsible = ({ cards }: Context) => cards.filter((card) => card.isCollapsed || card.isOpen);

/** Collapsing is an edit of the file. Opening a card that was collapsed only to fit the view is not. */
export function toggleCards({ path, rules, unfold }: CanvasView, cards: readonly Card[]): void {
  const folded = cards.filter(({ isFolded }) => isFolded).map(({ id }) => id);
  if (folded.length > 0) unfold(folded);
  editBehaviour(path, "Collapse or expand", (draft) => {
    for (const card of cards) {
      if (card.isOpen) toggleCollapsed(draft, card.id);
      // It may be a decorator on the card that the file has as collapsed.
      else
        for (const { id } of card.stack ? stackOf(rules.scene, card) : [card])
          if (draft.editor?.collapsed?.includes(id)) toggleCollapsed(draft, id);
    }
  });
}

export const arrangingCommands: GraphCommand[] = [
  {
    id: "graph.collapse",
    label: "Collapse or expand",
    icon: ChevronsDownUp,
    keys: ["Shift+H"],
    section: 2,
    when: (context) => collapsible(context).length > 0,
    run: (context) => toggleCards(context, collapsible(context)),
  },
  {
    id: "graph.unfold",
    label: "Show all that fitting hid",
    icon: ChevronsUpDown,
    keys: ["Shift+U"],
    menu: "View",
    section: 5,
    forCanvas: true,
    when: ({ hasFolds }) => hasFolds,
    run: ({ unfold }) => unfold(),
  },
  {
    id: "graph.turn",
    label: "Turn trees: across or down",
    icon: Network,
    keys: ["Shift+L"],
    menu: "View",
    only: "tree",
    section: 5,
    forCanvas: true,
    inToolbar: true,
    run: ({ turn }) => turn?.(),
  },
  {
    id: "graph.comment",
    label: "Add a comment",
    icon: MessageSquare,
    keys: ["Shift+N"],
    section: 2,
    run({ rules, card, aim }) {
      const taken = rules.scene.bounds;
      const { x, y } = card
        ? { x: card.box.width + COMMENT_GAP, y: -3 * COMMENT_GAP }
        : (aim().at ?? { x: taken.x, y: taken.y - 4 * COMMENT_GAP });
      const home = card ? { beside: card.id } : { canvas: keyOfCanvas(rules.canvas) };
      startTyping(
        rules.edit("Add comment", (draft) =>
          addNote(draft, { text: "Comment", at: [Math.round(x), Math.round(y)], ...home }),
        ),
      );
    },
  },
  {
    id: "graph.frame",
    label: "Put in a frame",
    icon: Frame,
    keys: ["Shift+G"],
    section: 2,
    when: ({ cards }) => cards.length > 0,
    run({ rules, cards, ids, behaviour }) {
      const frame = behaviour.editor?.notes?.find((note) => note.around && ids.includes(note.id));
      const around = [...new Set([...(frame?.around ?? []), ...cards.map(({ id }) => id)])];
      if (frame) rules.edit("Add to frame", (draft) => changeNote(draft, frame.id, { around }));
      else startTyping(rules.edit("Add frame", (draft) => addNote(draft, { text: "Frame", around })));
    },
  },
  {
    id: "graph.unframe",
    label: "Take out of its frame",
    icon: SquareDashed,
    section: 2,
    when: ({ behaviour, ids }) => behaviour.editor?.notes?.some(({ around }) => around?.some((id) => ids.includes(id))),
    run: ({ rules, ids }) => rules.edit("Take out of frame", (draft) => unframe(draft, new Set(ids))),
  },
  {
    id: "graph.align",
    label: "Align…",
    icon: AlignStartVertical,
    keys: ["Shift+Q"],
    section: 2,
    when: (context) => movable(context).length > 1,
    run: (context) =>
      offer(
        context,
        "Align",
        ALIGNMENTS.map(({ label, steps }) => ({
          label,
          run: () => context.rules.move("Align", steps(movable(context))),
        })),
      ),
  },
  ...DIRECTIONS.map(
    ({ word, key, x, y }): GraphCommand => ({
      id: `graph.nudge-${word}`,
      label: `Nudge ${word}`,
      keys: [`Shift+${key}`],
      when: (context) => movable(context).length > 0,
      run: (context) =>
        context.rules.move("Nudge", new Map(movable(context).map(({ id }) => [id, { x: x * NUDGE, y: y * NUDGE }]))),
    }),
  ),
  {
    id: "graph.tidy",
    label: "Auto-layout",
    icon: Network,
    keys: ["Shift+L"],
    menu: "Edit",
    only: "machine",
    section: 2,
    forCanvas: true,
    inToolbar: true,
    when: ({ rules }) => rules.scene.cards.length > 0,
    run: ({ tidy }) => tidy?.(),
  },
];
