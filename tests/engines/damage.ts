// What a bad disk, a careless tool or a hand edit does to a file, from a seed.

const NUMBERS = [0, 1, -1, 2, 3, 7, -6, 255, 65_536, 2 ** 31 - 1, -(2 ** 31), 2 ** 53, 0.5, -1e300];
const OTHERS = [null, true, "", "NaN", "Infinity", "state", "history", "list", "point", "team", [], {}, [[]], [1e9, 2]];

/** Every holder and key, so that each value is as likely to be hit as any other. */
function placesIn(holder, places = []) {
  for (const key of Object.keys(holder)) {
    places.push([holder, key]);
    if (typeof holder[key] === "object" && holder[key] !== null) placesIn(holder[key], places);
  }
  return places;
}

/** A copy with a few values changed, swapped or taken out. */
export function withDamagedValues(value, { pick, roll }) {
  const copy = structuredClone(value);
  // By part first, or nearly all damage would fall on a program's code.
  const parts = Object.keys(copy);
  for (let left = 1 + roll(3); left > 0; left--) {
    const part = pick([copy, copy[pick(parts)]]);
    const places = placesIn(typeof part === "object" && part !== null ? part : copy);
    if (places.length === 0) continue;
    const [holder, key] = pick(places);
    const [otherHolder, otherKey] = pick(places);
    const nudged = typeof holder[key] === "number" ? holder[key] + pick([-2, -1, 1, 2, 6]) : pick(OTHERS);
    const changed = [nudged, nudged, pick(NUMBERS), pick(OTHERS), otherHolder[otherKey]][roll(5)];
    if (roll(10) > 0) holder[key] = structuredClone(changed);
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  }
  return copy;
}

/** Cut off, or with a stretch dropped, doubled or overwritten. */
export function withDamagedText(text, { pick, roll }) {
  const from = roll(text.length);
  const [before, stretch, after] = [text.slice(0, from), text.slice(from, from + 1 + roll(40)), text.slice(from)];
  const rest = after.slice(stretch.length);
  const noise = pick(["\0", "é", "[", '"', "\\", "%", "-", "1e999", "[".repeat(100_000), "[9 ".repeat(50_000)]);
  return pick([before, before + rest, before + stretch + after, before + noise + rest]);
}

/** Gives a programs.txt the checksum of what it now holds. */
export function withRightChecksum(text) {
  const [format, version, , ...words] = text.trim().split(/\s+/);
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(words.map((word) => `${word} `).join(""))) hash = Math.imul(hash ^ byte, 0x01000193);
  return [format, version, hash >>> 0, ...words].join(" ");
}
