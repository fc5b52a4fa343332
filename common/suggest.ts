/** Levenshtein's. It is written out because every game ships it, and the libraries' quick forms are ten times the size. */
export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, edits) => edits);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min((above[j] ?? 0) + (a[i] === b[j] ? 0 : 1), (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    above = row;
  }
  return above[b.length] ?? 0;
}

/** Nobody types a longer name by hand, and comparing two would be slow. */
const LONGEST_NAME = 64;
const MOST_CANDIDATES = 2000;

/** The candidate that `name` is most likely a misspelling of. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(name.length / 3)) + 1;
  let left = MOST_CANDIDATES;
  for (const candidate of candidates) {
    if (left-- === 0) break;
    if (name.length > LONGEST_NAME || Math.abs(name.length - candidate.length) >= bestDistance) continue;
    const edits = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < bestDistance && edits < Math.max(name.length, candidate.length)) {
      best = candidate;
      bestDistance = edits;
    }
  }
  return best;
}

/** A sentence to append to a message, with its leading space, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  return hintAt(nearestName(name, candidates));
}

export function hintAt(meant: string | undefined): string {
  return meant === undefined ? "" : ` Did you mean "${meant}"?`;
}
