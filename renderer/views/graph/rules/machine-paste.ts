import { getOwn } from "../../../../common/records.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { Refusal } from "../../../model/document/index.ts";
import { setPositions } from "../../../model/graph/edits/basics.ts";
import { bringVariables, graft } from "../../../model/graph/edits/clipping.ts";
import { setActivity } from "../../../model/graph/edits/node-edits.ts";
import { insert, putTransition } from "../../../model/graph/edits/state-edits.ts";
import { nameOf } from "../../../model/graph/scene/behaviour-index.ts";
import { type Box, boundsOf } from "../../../model/graph/scene/geometry.ts";
import { machineScene } from "../../../model/graph/scene/machine-scene.ts";
import { machineFaces } from "../../../model/graph/scene/state-faces.ts";

interface Destination {
  machineId: string;
  /** The state or machine that takes the states. */
  parentId: string;
  /** The card that takes the transitions. */
  sourceId: string | undefined;
  /** Where in the parent states go that now fill `bounds`. */
  positionFor(bounds: Box): Point;
  /** The state that is to run a node. */
  stateFor(words: string, place: number): string;
}

export function pasteIntoMachine(draft: Behaviour, clipping: Behaviour, to: Destination): string[] {
  const root = graft(draft, clipping, bringVariables(draft, clipping), { canvas: to.machineId });
  const { states = [], transitions = [], children = [] } = root;

  const { faces } = machineFaces(clipping, { ...clipping.root, transitions: [] });
  const scene = machineScene(faces, [], (key) => getOwn(clipping.editor?.positions, key));
  const bounds = boundsOf(scene.cards.map((card) => card.box));
  const [left, top] = to.positionFor(bounds);
  for (const state of states) insert(draft, to.parentId, state);
  setPositions(
    draft,
    states.map(({ id }, at) => {
      const [x, y] = scene.positions.get(clipping.root.states?.[at]?.id ?? "") ?? [0, 0];
      return [id, [left + x - bounds.x, top + y - bounds.y]];
    }),
  );

  // A transition that was selected along with states, but leaves none of them, stays behind.
  const alone = states.length === 0 ? transitions : [];
  for (const transition of alone) {
    if (to.sourceId === undefined) throw new Refusal("Select the state that the transition is to leave from.");
    putTransition(draft, to.sourceId, transition);
  }
  const hosts = children.map((node, place) => {
    const id = to.stateFor(nameOf(node), place);
    setActivity(draft, id, node);
    return id;
  });
  return [...[...states, ...alone].map(({ id }) => id), ...hosts];
}
