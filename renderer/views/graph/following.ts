import { use, useEffect, useEffectEvent, useMemo, useRef } from "react";
import type { ElementRef } from "../../../schemas/formats/debugging.ts";
import { documentOf, openTab, pathOfName, projectOf, setView, useDocuments } from "../../model/document/index.ts";
import { type ActiveStep, activePath, deepestLine } from "../../model/graph/active-path.ts";
import { holdersOf, trailTo } from "../../model/graph/scene/canvas.ts";
import { frameOf, type Scene } from "../../model/graph/scene/scene.ts";
import { GraphFile, showInside, useGraphSession } from "../../model/graph/session.ts";
import { useRun } from "../../model/run/viewer.ts";
import type { Camera } from "./use-camera.ts";
import type { Folds } from "./use-folds.ts";

/** In milliseconds: how long a change must wait to be shown, and the least stay on a canvas. An agent can change its mind at every tick. */
const DELAY = 200;
const LEAST_STAY = 800;
let arrivedAt = -Infinity;

/** The watched agent's active elements, parents first. It is the same list for as long as they are the same. */
export function useActiveElements(): ElementRef[] {
  const text = useRun(({ inspection }) =>
    JSON.stringify(inspection?.active.map(({ behaviour, id }) => ({ behaviour, id })) ?? []),
  );
  return useMemo(() => JSON.parse(text), [text]);
}

/** Calls `act` some time after `cause` changes, with whatever is so by then. Further changes do not put it off. */
function useThrottled(cause: unknown, delay: () => number, act: () => void): void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const latestAct = useEffectEvent(act);
  const start = useEffectEvent((_cause: unknown) => {
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      latestAct();
    }, delay());
  });
  useEffect(() => start(cause), [cause]);
  useEffect(
    () => () => {
      clearTimeout(timer.current);
      timer.current = undefined;
    },
    [],
  );
}

/** Opens the file and the canvas that have a step's card, and selects nothing. */
function showCanvasOf({ behaviour: name, card }: ActiveStep): void {
  const state = useDocuments.getState();
  const path = pathOfName(state, "behaviour", name);
  const behaviour = documentOf(state, "behaviour", path);
  if (path === undefined || !behaviour) return;
  const inside = trailTo(behaviour, card).at(-1)?.element.id;
  if (path === state.activeTab && inside === useGraphSession.getState().inside.get(path)) return;
  arrivedAt = performance.now();
  showInside(path, inside);
  setView(path, "visual");
  openTab(path);
}

/** While following, goes to the canvas on which the work is. Selecting something takes the graph back. */
export function useFollowing(steps: readonly ActiveStep[]): void {
  const isFollowing = useGraphSession((session) => session.isFollowing);
  const target = isFollowing ? deepestLine(steps).at(-1) : undefined;
  useThrottled(
    target && `${target.behaviour}/${target.card}`,
    () => Math.max(DELAY, arrivedAt + LEAST_STAY - performance.now()),
    () => target && showCanvasOf(target),
  );
  useEffect(() => {
    if (!isFollowing) return;
    return useDocuments.subscribe(({ selection }, before) => {
      if (selection !== before.selection && selection.ids.length > 0) useGraphSession.setState({ isFollowing: false });
    });
  }, [isFollowing]);
}

interface KeepActiveProps {
  scene: Scene;
  isMachine: boolean;
  camera: Camera;
  folds: Folds;
  /** The user is at work on this canvas. */
  isBusy: boolean;
}

/** Pans to the innermost active card: always while following, and otherwise until the user moves the view or selects. */
export function KeepActiveInView({ scene, isMachine, camera, folds, isBusy }: KeepActiveProps): null {
  const { path, name } = use(GraphFile);
  const active = useActiveElements();
  const isFollowing = useGraphSession((session) => session.isFollowing);
  const cause = useMemo(
    () => [active, isFollowing, folds.folded, camera.fits],
    [active, isFollowing, folds.folded, camera.fits],
  );
  useThrottled(
    cause,
    () => DELAY,
    () => {
      const state = useDocuments.getState();
      const behaviour = documentOf(state, "behaviour", path);
      if (!behaviour || !(isFollowing || !(isBusy || camera.isHeld()))) return;
      const line = deepestLine(stepsOn(activePath(projectOf(state), active)));
      // States keep their places when one opens, whereas a tree would shift at each change of mind.
      if ((isFollowing || isMachine) && folds.unfold(line.flatMap((step) => holdersOf(behaviour, step.card)))) return;
      const card = line.flatMap((step) => scene.cardOf(step.card) ?? []).at(-1);
      if (card) camera.glideTo({ ...frameOf(card), ...card.header });

      /** Those that have a card here, shown or hidden. */
      function stepsOn(steps: readonly ActiveStep[]): ActiveStep[] {
        const deepestFirst = steps.toSorted((a, b) => deepestLine([b]).length - deepestLine([a]).length);
        return deepestFirst.flatMap((step) => {
          const inner = stepsOn(step.inner);
          const ids = behaviour && step.behaviour === name ? [step.card, ...holdersOf(behaviour, step.card)] : [];
          return ids.some((id) => scene.cardOf(id)) ? { ...step, inner } : inner;
        });
      }
    },
  );
  return null;
}
