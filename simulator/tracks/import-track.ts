import { distancesAlong } from "../../runtime/car.ts";
import { clamp } from "../../runtime/maths.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { LevelObjectOf } from "../../schemas/formats/level-objects.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { boundsAround, fittingsOf } from "./fittings.ts";
import { type Remark, readCentreLine, Unreadable } from "./read-csv.ts";
import { beside, gapBetween, type Road, refined, rounded } from "./road.ts";

export interface ImportedTrack {
  level: Level;
  /** How many of the file's points were carried over. */
  points: number;
  remarks: Remark[];
}

/** In metres. */
const SHORTEST = 20;
const LONGEST = 100_000;
const NARROWEST_TO_DRIVE = 4;
/** A line is a loop unless its ends are this many times further apart than any two neighbours. */
const OPEN_GAP = 4;

/** A route has one width, the narrowest. Its line leaves the file's only where that road would cross a wall. */
function routeOf(road: Road): LevelObjectOf<"route"> {
  const width = road.sections.reduce((least, { left, right }) => Math.min(least, left + right), Infinity);
  const points = road.sections.map(({ left, right }, i) =>
    rounded(beside(road, i, clamp(0, width / 2 - right, left - width / 2))),
  );
  return {
    id: "track",
    type: "route",
    name: "Track",
    looped: road.looped,
    width: Math.floor(width * 100) / 100,
    points,
  };
}

/** Makes a level of a centre-line CSV. Throws `Unreadable`. */
export function importTrack(text: string, title: string): ImportedTrack {
  const { sections: rows, remarks } = readCentreLine(text);
  const sections = rows.filter(({ at }, i) => i === 0 || gapBetween(at, rows[i - 1]!.at) > 0);
  if (sections.length > 1 && gapBetween(sections[0]!.at, sections.at(-1)!.at) < 0.01) sections.pop();
  const last = rows.at(-1)?.line ?? 1;
  if (sections.length < 3) throw new Unreadable(last, `A track needs at least 3 points, not ${sections.length}.`);

  const distances = distancesAlong(sections.map(({ at }) => at));
  const tooFar = distances.findIndex((metres) => metres > LONGEST);
  if (tooFar >= 0) {
    throw new Unreadable(
      sections[tooFar]!.line,
      `By here the track is over ${LONGEST / 1000} km long. Is it in metres?`,
    );
  }
  if (distances.at(-1)! < SHORTEST)
    throw new Unreadable(last, `The track is under ${SHORTEST} m long. Is it in metres?`);
  const longestStep = distances.reduce((most, metres, i) => Math.max(most, metres - (distances[i - 1] ?? 0)), 0);
  const gap = gapBetween(rows[0]!.at, rows.at(-1)!.at);
  const road = { sections, looped: gap <= Math.max(OPEN_GAP * longestStep, SHORTEST) };
  if (!road.looped) {
    const message = `The last point is ${Math.round(gap)} m from the first, so the track is not a loop and has no laps.`;
    remarks.push({ line: last, message });
  }
  const narrow = sections.find(({ left, right }) => left + right < NARROWEST_TO_DRIVE);
  if (narrow) {
    const message = `The track is under ${NARROWEST_TO_DRIVE} m wide here, which is too narrow for a full-size car.`;
    remarks.push({ line: narrow.line, message });
  }

  const route = routeOf(road);
  const objects = [route, ...fittingsOf(route, [refined(road)])];
  const level: Level = {
    ...blankDocument("level"),
    name: title,
    look: "track",
    bounds: boundsAround(objects),
    objects,
  };
  return { level, points: sections.length, remarks };
}
