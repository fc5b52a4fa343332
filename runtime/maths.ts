// Entry point: arithmetic that gives the same bits in every engine. Angles are degrees.
export { atan2, cos, exp, log, pow, RADIANS_PER_DEGREE, sin } from "./maths/elementary.ts";
export { hashText } from "./maths/hash.ts";
export {
  clamp,
  distance,
  distanceToSegment,
  isInPolygon,
  length,
  lerp,
  nearestShare,
  type Vector,
  wrapDegrees,
} from "./maths/plane.ts";
export { advanceStream, seedStream, streamValue } from "./maths/random.ts";
