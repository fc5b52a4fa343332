import { useEffect, useEffectEvent, useRef } from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { holdersOf } from "../../model/graph/scene/canvas.ts";
import { type Box, boundsOf } from "../../model/graph/scene/geometry.ts";
import { frameOf, MARKER_WIDTH } from "../../model/graph/scene/scene.ts";
import type { CanvasRules } from "./rules/rules.ts";
import { type Camera, useCamera } from "./use-camera.ts";
import type { Folds } from "./use-folds.ts";

interface Fitted {
  viewKey: string;
  behaviour: Behaviour;
  rules: CanvasRules;
  folds: Folds;
  selectedIds: readonly string[];
  /** Round what alone is selected. */
  focus: Box | undefined;
  /** What is drawn besides the cards: notes, and the labels of arrows. */
  extras: readonly Box[];
}

/** Joins a canvas's camera to its folds. A fold never hides what is selected, and what `unfold` opens comes into view. */
export function useFitting({ viewKey, behaviour, rules, folds, selectedIds, focus, extras }: Fitted): {
  camera: Camera;
  unfold(ids?: readonly string[]): void;
} {
  const { scene, kind } = rules;
  const start = scene.cardOf(scene.start ?? "");
  const marker = kind === "machine" && start ? [{ ...start.box, x: start.box.x - MARKER_WIDTH }] : [];
  const holdersOfSelection = () => selectedIds.flatMap((id) => holdersOf(behaviour, id));
  const camera = useCamera({
    viewKey,
    bounds: boundsOf([scene.bounds, ...marker, ...extras]),
    count: scene.count,
    start: start && frameOf(start),
    focus: { box: focus, cause: selectedIds },
    folds,
    foldsToFit(room) {
      const kept = new Set(holdersOfSelection());
      return new Set([...rules.foldsToFit(room)].filter((id) => !kept.has(id)));
    },
  });

  const showSelection = useEffectEvent((_cause: unknown) => {
    if (folds.folded.size > 0) folds.unfold(holdersOfSelection());
  });
  useEffect(() => showSelection(selectedIds), [selectedIds]);

  const opened = useRef<string>(undefined);
  const showOpened = useEffectEvent((_cause: unknown) => {
    const card = scene.cardOf(opened.current ?? "");
    opened.current = undefined;
    if (card) camera.show(scene.extentOf(card));
  });
  useEffect(() => showOpened(folds.folded), [folds.folded]);

  return {
    camera,
    unfold(ids) {
      if (folds.unfold(ids)) opened.current = ids?.[0] ?? scene.start;
    },
  };
}
