// Math.sin, cos, atan2, exp, log and pow give different last bits in different engines, and a run must be the same in
// all. These use only arithmetic and sqrt, which IEEE 754 defines exactly. They are good to about 1e-13.

const HALF_PI = Math.PI / 2;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Taylor series of sine (`first` 1) or cosine (`first` 0) on ±π/4, in Horner's form. */
function series(x: number, first: number): number {
  const square = x * x;
  let sum = 1;
  for (let n = 14 + first; n > 1; n -= 2) sum = 1 - (sum * square) / (n * (n - 1));
  return first === 1 ? sum * x : sum;
}

function sineOfQuarters(quarters: number, rest: number): number {
  const value = series(rest, quarters & 1 ? 0 : 1);
  return quarters & 2 ? 0 - value : value;
}

/** Of degrees. Whole right angles are exact. */
export function sin(degrees: number): number {
  const quarters = Math.round(degrees / 90);
  return sineOfQuarters(quarters % 4, (degrees - quarters * 90) * RADIANS_PER_DEGREE);
}

export function cos(degrees: number): number {
  const quarters = Math.round(degrees / 90);
  return sineOfQuarters((quarters % 4) + 1, (degrees - quarters * 90) * RADIANS_PER_DEGREE);
}

/** For 0 to 1. Halving the angle twice makes the series converge quickly. */
function arctangent(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let n = 19; n > 0; n -= 2) sum = 1 / n - square * sum;
  return 4 * quarter * sum;
}

/** The direction of (x, y) in degrees, above -180 and up to 180. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const inQuadrant = up <= across ? arctangent(up / across) : HALF_PI - arctangent(across / up);
  const degrees = (x < 0 ? Math.PI - inQuadrant : inQuadrant) / RADIANS_PER_DEGREE;
  return y < 0 ? -degrees : degrees;
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let factor = base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= factor;
    factor *= factor;
  }
  return exponent < 0 ? 1 / result : result;
}

export function exp(x: number): number {
  if (Math.abs(x) > 709) return x < 0 ? 0 : Infinity;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let sum = 1;
  for (let n = 14; n > 0; n--) sum = 1 + (sum * rest) / n;
  return sum * wholePower(2, doublings);
}

/** For x above 0. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === Infinity ? x : x === 0 ? -Infinity : NaN;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const ratio = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n + ratio * ratio * sum;
  return doublings * Math.LN2 + 2 * ratio * sum;
}

export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
