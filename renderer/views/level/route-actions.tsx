import { ArrowLeftRight, Flag } from "lucide-react";
import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { faceAlong, makeRaceTrack } from "../../../simulator/tracks/index.ts";
import { findObject, reverseRoute } from "../../model/level/edits.ts";
import { editUnlessUsed } from "../../model/questions/ask-first.ts";
import { Button } from "../../ui/index.ts";
import { PlayHere } from "./play-here.tsx";

type Route = LevelObjectOf<"route">;

function reverse(level: Level, route: Route): void {
  reverseRoute(level, route.id);
  faceAlong(level, route);
}

export function RouteActions({ path, route: { id, looped, branchOf, points } }: { path: string; route: Route }) {
  const edit = (label: string, recipe: (level: Level, route: Route) => void) => () =>
    editUnlessUsed("level", path, label, (level) => {
      const route = findObject(level, id, "route");
      if (route) recipe(level, route);
    });
  return (
    <>
      <Button icon={ArrowLeftRight} onClick={edit("Reverse", reverse)}>
        Reverse
      </Button>
      {looped && !branchOf && new Set(points.map(String)).size > 2 && (
        <Button
          icon={Flag}
          tooltip="Adds walls, checkpoints and a starting grid. Press it again after changing the road."
          onClick={edit("Make a race track", makeRaceTrack)}
        >
          Make a race track
        </Button>
      )}
      <PlayHere path={path} />
    </>
  );
}
