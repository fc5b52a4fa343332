export { editedFittings } from "./edited-fittings.ts";
export { faceAlong, makeRaceTrack } from "./fittings.ts";
export { importTrack } from "./import-track.ts";
export { Unreadable } from "./read-csv.ts";
