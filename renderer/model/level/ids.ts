/** `stem-1`, `stem-2`, … after the highest that is taken, so a deleted id in the middle is not given to a stranger. */
export function freshId(stem: string, taken: readonly { id: string }[]): string {
  const numbers = taken.map(({ id }) => (id.startsWith(`${stem}-`) ? Number(id.slice(stem.length + 1)) : 0));
  const highest = numbers
    .filter((number) => Number.isInteger(number) && number < 1e9)
    .reduce((a, b) => Math.max(a, b), 0);
  return `${stem}-${highest + 1}`;
}
