import { GitFork } from "lucide-react";
import { use, useMemo, useState } from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { BACKGROUND, type Canvas } from "../../model/graph/scene/canvas.ts";
import type { Direction } from "../../model/graph/scene/tree-layout.ts";
import { treeScene } from "../../model/graph/scene/tree-scene.ts";
import { GraphFile } from "../../model/graph/session.ts";
import { remember, setting } from "../../model/host/settings.ts";
import { EmptyState } from "../../ui/index.ts";
import { treeRules } from "./rules/tree-rules.ts";
import { Surface } from "./surface.tsx";
import { useFolds } from "./use-folds.ts";

interface TreeCanvasProps {
  behaviour: Behaviour;
  canvas: Canvas & { kind: "tree" };
  viewKey: string;
}

function DirectedTree({
  behaviour,
  canvas,
  viewKey,
  direction,
  onTurn,
}: TreeCanvasProps & { direction: Direction; onTurn(): void }) {
  const { path } = use(GraphFile);
  const folds = useFolds(viewKey);
  const { folded } = folds;
  const rules = useMemo(
    () => treeRules(path, canvas, treeScene(behaviour, canvas, { direction, folded })),
    [path, canvas, behaviour, direction, folded],
  );
  return (
    <Surface {...{ viewKey, behaviour, rules, folds, onTurn }}>
      {canvas.state === BACKGROUND ? (
        <EmptyState icon={GitFork} title="Nothing runs in the background yet">
          What you add here runs before the root on every tick, whatever the agent is doing. Use it for senses and
          meters.
        </EmptyState>
      ) : (
        <EmptyState icon={GitFork} title="This state does nothing yet">
          Click a node under Add, or drag it here. Start with Sequence to do several things in turn.
        </EmptyState>
      )}
    </Surface>
  );
}

/** Which way trees run is the user's preference, and no part of a file. Each way has its own view and folds. */
export function TreeCanvas({ viewKey, ...shown }: TreeCanvasProps) {
  const [direction, setDirection] = useState<Direction>(setting("treeDirection") === "down" ? "down" : "right");
  function turn(): void {
    const other = direction === "right" ? "down" : "right";
    remember("treeDirection", other);
    setDirection(other);
  }
  return (
    <DirectedTree key={direction} {...shown} viewKey={`${viewKey} ${direction}`} direction={direction} onTurn={turn} />
  );
}
