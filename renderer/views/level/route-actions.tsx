import { ArrowLeftRight, Flag } from "lucide-react";
import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { editedFittings, faceAlong, makeRaceTrack } from "../../../simulator/tracks/index.ts";
import { documentOf, useDocuments } from "../../model/document/index.ts";
import { findObject, reverseRoute } from "../../model/level/edits.ts";
import { editUnlessUsed } from "../../model/questions/ask-first.ts";
import { ask, Button } from "../../ui/index.ts";
import { PlayHere } from "./play-here.tsx";

type Route = LevelObjectOf<"route">;

function reverse(level: Level, route: Route): void {
  reverseRoute(level, route.id);
  faceAlong(level, route);
}

const MOST_NAMES_SHOWN = 8;

/** The ids of the fittings to leave as they are. Undefined if the user backs out. */
async function askWhatToSpare(level: Level, routeId: string): Promise<string[] | undefined> {
  const edited = editedFittings(level, routeId);
  if (edited.length === 0) return [];
  const names = edited.map((id) => {
    const object = level.objects?.find((each) => each.id === id);
    return object ? nameOfObject(object) : `${id} (deleted)`;
  });
  const more = names.length > MOST_NAMES_SHOWN ? ` and ${names.length - MOST_NAMES_SHOWN} more` : "";
  const answer = await ask({
    title: "Keep your edits to the track?",
    message: `These were edited, or were not made here. What you keep stays as it is, even if the road has moved.\n\n${names.slice(0, MOST_NAMES_SHOWN).join(", ")}${more}`,
    answers: ["Make them anew", "Keep them"],
  });
  if (answer === undefined) return undefined;
  return answer === "Keep them" ? edited : [];
}

async function makeTrack(path: string, routeId: string): Promise<void> {
  const before = documentOf(useDocuments.getState(), "level", path);
  const spared = before && (await askWhatToSpare(before, routeId));
  if (!spared) return;
  editUnlessUsed("level", path, "Make a race track", (level) => {
    const route = findObject(level, routeId, "route");
    if (route) makeRaceTrack(level, route, spared);
  });
}

export function RouteActions({ path, route: { id, looped, branchOf, points } }: { path: string; route: Route }) {
  const reverseIt = () =>
    editUnlessUsed("level", path, "Reverse", (level) => {
      const route = findObject(level, id, "route");
      if (route) reverse(level, route);
    });
  return (
    <>
      <Button icon={ArrowLeftRight} onClick={reverseIt}>
        Reverse
      </Button>
      {looped && !branchOf && new Set(points.map(String)).size > 2 && (
        <Button
          icon={Flag}
          tooltip="Adds walls, checkpoints and a starting grid, and removes starts off the road. Press it again after changing the road."
          onClick={() => makeTrack(path, id)}
        >
          Make a race track
        </Button>
      )}
      <PlayHere path={path} />
    </>
  );
}
