import { useEffect, useState } from "react";
import type { Level } from "../../../schemas/formats/level.ts";
import { Viewport } from "../../model/world/canvas/viewport.ts";
import { drawLevel } from "../../model/world/draw-level.ts";
import { boundsOf, shapesOf } from "../../model/world/objects/shapes.ts";

const PADDING = 16;

/** A level as the level editor draws it. It pans and zooms. */
export function LevelPicture({ level, label }: { level: Level; label: string }) {
  const [viewport] = useState(() => Object.assign(new Viewport(), { pansWith: () => true }));
  // Only another level moves the camera. A changed role does not.
  useEffect(() => viewport.fit(boundsOf(level), PADDING), [viewport, label]);
  useEffect(() => {
    viewport.draw = (pen) => drawLevel(pen, level, shapesOf(level), () => {});
    viewport.invalidate();
  }, [viewport, level]);
  return <canvas ref={viewport.attach} role="img" aria-label={label} />;
}
