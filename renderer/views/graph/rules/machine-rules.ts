import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { catalogue, Refusal, useDocuments } from "../../../model/document/index.ts";
import { draftOf, editBehaviour, setPositions, visitOf } from "../../../model/graph/edits/basics.ts";
import { makeRoom } from "../../../model/graph/edits/make-room.ts";
import { newNode, setActivity } from "../../../model/graph/edits/node-edits.ts";
import { removeAnyState, removeElements } from "../../../model/graph/edits/remove.ts";
import {
  addState,
  addTransition,
  insertOnTransition,
  moveState,
  NO_WAY_TO_ANY,
} from "../../../model/graph/edits/state-edits.ts";
import {
  type Box,
  centreOf,
  inflate,
  overlaps,
  type Size,
  type Spot,
  shift,
} from "../../../model/graph/scene/geometry.ts";
import { STATE_LOOKS, type StateKind } from "../../../model/graph/scene/looks.ts";
import { type MachineScene, machineFoldsToFit, PADDING } from "../../../model/graph/scene/machine-scene.ts";
import { type Card, cardAt, NO_FOLDS, withDescendants } from "../../../model/graph/scene/scene.ts";
import { anyStateKey, positionKeyOf } from "../../../model/graph/scene/state-faces.ts";
import { type PaletteItem, useGraphSession } from "../../../model/graph/session.ts";
import { pasteIntoMachine } from "./machine-paste.ts";
import type { CanvasRules, Drag, Link, Place } from "./rules.ts";

const NEW_CARD = { width: 144, height: 52 };
const PITCH = { x: 340, y: 150 };
const ORIGIN = { x: 0, y: 0 };

/** `sceneWith` gives the same machine with other parents folded. */
export function machineRules(
  path: string,
  machine: BehaviourNode,
  scene: MachineScene,
  sceneWith: (folded: ReadonlySet<string>) => MachineScene,
): CanvasRules {
  const machineId = machine.id;
  const { cards, cardOf } = scene;
  const originOf = (card: Card | undefined) => (card && scene.originOf(card.id)) ?? ORIGIN;

  /** The first change to the picture writes down the places that automatic layout chose. */
  const edit = (label: string, recipe: (draft: Behaviour) => unknown) =>
    editBehaviour(path, label, (draft) => {
      const whole = sceneWith(NO_FOLDS);
      setPositions(draft, whole.positions);
      const result = recipe(draft);
      makeRoom(draft, machineId, whole.cards);
      return result;
    });

  function positionIn(parent: Card | undefined, spot: Spot): Point {
    // A card that gains its first state grows round it from where it stands.
    if (parent?.role === "state") return [PADDING.left, parent.box.height + PADDING.top];
    const origin = originOf(parent);
    return [Math.round(spot.x - origin.x), Math.round(spot.y - origin.y)];
  }

  function freeSpot(parent: Card | undefined, size: Size = NEW_CARD): Spot {
    const siblings = cards.filter((card) => card.parent === parent?.id);
    const isFree = (box: Box) => !siblings.some((card) => overlaps(inflate(card.box, 64), box));
    for (let at = 0; ; at++) {
      const spot = shift(
        { x: (at % 2) * PITCH.x, y: Math.floor(at / 2) * PITCH.y },
        { x: siblings[0]?.box.x ?? 0, y: siblings[0]?.box.y ?? 0 },
      );
      if (isFree({ ...size, ...spot })) return spot;
    }
  }

  const cornerFor = (parent: Card | undefined, at: Spot | undefined) =>
    at ? { x: at.x - NEW_CARD.width / 2, y: at.y - NEW_CARD.height / 2 } : freeSpot(parent);

  const createState = (
    draft: Behaviour,
    kind: StateKind,
    words: string,
    parent: Card | undefined,
    at: Spot | undefined,
  ) => addState(draft, parent?.id ?? machineId, kind, words, positionIn(parent, cornerFor(parent, at)));

  /** The card under a spot or, with none, the selected one; and the parent that is meant by it. */
  function aimFor(at: Spot | undefined) {
    const aimed = at ? cardAt(cards, at) : cardOf(useDocuments.getState().selection.ids[0] ?? "");
    return { aimed, group: aimed?.role === "group" ? aimed : cardOf(aimed?.parent ?? "") };
  }

  /** A state at the end of a new transition, or in the middle of one. */
  function addLinked(item: PaletteItem, { at, from, link }: Place): void {
    const kind = "state" in item ? item.state : "plain";
    const parent = at ? aimFor(at).group : cardOf(cardOf(from ?? link?.to ?? "")?.parent ?? "");
    const id = edit("Add state", (draft) => {
      if (kind === "any") throw new Refusal(NO_WAY_TO_ANY);
      const words = "node" in item ? (catalogue.nodes.get(item.node)?.label ?? item.node) : STATE_LOOKS[kind].label;
      const id = createState(draft, kind, words, parent, at);
      if ("node" in item) setActivity(draft, id, newNode(draft, item.node));
      if (link) insertOnTransition(draft, link.id, link.to, id);
      else if (from !== undefined) addTransition(draft, from, id);
      return id;
    });
    if (id && "state" in item) useGraphSession.setState({ renaming: { id, isNew: true } });
  }

  function add(item: PaletteItem, place: Place = {}): void {
    const { at, from, link } = place;
    const { aimed, group } = aimFor(at);
    if (link || from !== undefined) addLinked(item, place);
    else if ("node" in item) {
      const label = catalogue.nodes.get(item.node)?.label ?? item.node;
      edit(`Add ${label}`, (draft) => {
        const isOnGroupTitle = at && aimed?.header && at.y < aimed.box.y + aimed.header.height;
        const isOnState = aimed?.role === "state" && (at || (aimed.holds && !draftOf<"state">(draft, aimed.id).do));
        const id = aimed && (isOnState || isOnGroupTitle) ? aimed.id : createState(draft, "plain", label, group, at);
        setActivity(draft, id, newNode(draft, item.node));
        return id;
      });
    } else if (item.state === "any") {
      edit("Add Any state", (draft) => {
        if (cardOf(machineId)) throw new Refusal("This machine has its Any state already.");
        setPositions(draft, [[anyStateKey(machineId), positionIn(undefined, cornerFor(undefined, at))]]);
        return machineId;
      });
    } else {
      const kind = item.state;
      const parent = (at || kind === "history") && aimed?.holds ? aimed : group;
      const id = edit("Add state", (draft) => createState(draft, kind, STATE_LOOKS[kind].label, parent, at));
      if (id) useGraphSession.setState({ renaming: { id, isNew: true } });
    }
  }

  function targetOf({ ids, by, pointer }: Drag): Card | undefined {
    const held = cardOf(ids[0] ?? "");
    if (!held || held.role === "any") return undefined;
    const moving = withDescendants(cards, ids);
    const under = cardAt(cards, pointer, (card) => card.holds && !moving.has(card.id));
    const home = cardOf(held.parent ?? "");
    if (!home || (under && withDescendants(cards, [home.id]).has(under.id))) return under;
    // While it still touches its parent, the parent grows rather than lets go.
    return overlaps(home.box, shift(held.box, by)) ? home : under;
  }

  function drop(drag: Drag, target: Card | undefined, link?: Link): void {
    const first = cardOf(drag.ids[0] ?? "");
    if (!first) return;
    edit(link ? "Insert state" : "Move state", (draft) => {
      const changesParent = target?.id !== first.parent;
      for (const card of drag.ids.flatMap((id) => cardOf(id) ?? [])) {
        const moves = changesParent && card.role !== "any";
        if (moves) moveState(draft, card.id, target?.id ?? machineId);
        const parent = moves ? target : cardOf(card.parent ?? "");
        const [x, y] = positionIn(parent, shift(originOf(card), drag.by));
        const among =
          parent?.role === "state" ? { x: originOf(card).x - first.box.x, y: originOf(card).y - first.box.y } : ORIGIN;
        setPositions(draft, [[positionKeyOf(card), [x + among.x, y + among.y]]]);
      }
      if (link) insertOnTransition(draft, link.id, link.to, first.id);
    });
  }

  return {
    kind: "machine",
    canvas: { kind: "machine", machine },
    scene,
    edit,
    add,
    targetOf,
    foldsToFit: (room) => machineFoldsToFit(sceneWith(NO_FOLDS), room, sceneWith),
    canDrag: () => true,
    // Only a state with no arrows yet, so that tidying the picture never rewires it.
    fitsInto({ ids }) {
      const held = ids.length === 1 ? cardOf(ids[0] ?? "") : undefined;
      const isLinked = scene.arrows.some(({ from, to }) => from === held?.id || to === held?.id);
      return held?.role === "state" && held.holds && !held.isRegion && !isLinked;
    },
    drop: (drag, link) => drop(drag, targetOf(drag), link),
    move(label, steps) {
      const moved = [...steps].flatMap(([id, by]) => {
        const card = cardOf(id);
        const [x, y] = (card && scene.positions.get(positionKeyOf(card))) ?? [0, 0];
        return card ? [[positionKeyOf(card), [x + by.x, y + by.y] as Point] as const] : [];
      });
      edit(label, (draft) => setPositions(draft, moved));
    },
    moveInto(ids, parent) {
      const first = cardOf(ids[0] ?? "")?.box ?? { ...ORIGIN, ...NEW_CARD };
      const { x, y } = freeSpot(parent, first);
      drop({ ids, by: { x: x - first.x, y: y - first.y }, pointer: centreOf(first) }, parent);
    },
    endAt(from, at) {
      const to = cardAt(cards, at);
      const isOnTitle = to?.header && at.y < to.box.y + to.header.height;
      return to?.role === "group" && !isOnTitle && withDescendants(cards, [to.id]).has(from) ? undefined : to;
    },
    connect: (from, to) =>
      edit("Add transition", (draft) => {
        if (to.role === "any") throw new Refusal(NO_WAY_TO_ANY);
        return addTransition(draft, from, to.id);
      }),
    placesOf(ids) {
      const held = withDescendants(cards, ids);
      const outer = cards.filter((card) => held.has(card.id) && !held.has(card.parent ?? ""));
      return [
        ...sceneWith(NO_FOLDS).positions,
        ...outer.map((card) => [card.id, [originOf(card).x, originOf(card).y]] as [string, Point]),
      ];
    },
    paste(draft, clipping, { at, beside }) {
      const { aimed, group } = aimFor(at);
      // With the keyboard, a copy of a parent goes beside it rather than into it.
      const parent = at ? group : cardOf((cardOf(beside ?? "") ?? aimed)?.parent ?? "");
      const spot = aimed && aimed.role !== "group" ? undefined : at;
      const isEmpty = aimed?.role === "state" && aimed.holds && !draftOf<"state">(draft, aimed.id).do;
      return pasteIntoMachine(draft, clipping, {
        machineId,
        parentId: parent?.id ?? machineId,
        sourceId: beside === undefined ? aimed?.id : visitOf(draft, beside).parent?.element.id,
        positionFor: (bounds) => positionIn(parent, spot ?? freeSpot(parent, bounds)),
        stateFor(words, place) {
          if (isEmpty && place === 0) return aimed.id;
          const corner = shift(cornerFor(parent, spot), { x: 0, y: place * PITCH.y });
          return addState(draft, parent?.id ?? machineId, "plain", words, positionIn(parent, corner));
        },
      });
    },
    remove: (ids) =>
      edit("Delete", (draft) => {
        if (ids.includes(machineId)) removeAnyState(draft, machineId);
        removeElements(
          draft,
          ids.filter((id) => id !== machineId),
        );
      }),
  };
}
