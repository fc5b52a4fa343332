/** Far above real use. Past one, input is refused with a message rather than overflowing the stack or the memory. */
export const LIMITS = {
  /** Brackets open at once in a file. A nested node or state takes two. */
  jsonDepth: 400,
  expressionLength: 10_000,
  expressionDepth: 500,
  /** Nodes, states and transitions in one behaviour, with its subtrees written out. */
  elements: 200_000,
  /** Nodes and states inside one another, with subtrees written out. */
  nesting: 500,
  waitingEvents: 256,
  /** Steps that one event may set off under `scxml` rules. */
  microsteps: 10_000,
  agentsInScenario: 10_000,
  /** Elements or nodes inside one another in an imported file. What is made of them must fit `jsonDepth`. */
  importDepth: 180,
  /** Files that one import may read, and trees or levels that it may make. */
  importFiles: 2000,
  /** Of a source and the files that it names, together. */
  importBytes: 64 * 2 ** 20,
  /** Tiles in all the layers of an imported map, once unpacked. */
  mapCells: 16_777_216,
  /** Points and properties of all the objects of an imported map, with templates written out. */
  mapValues: 500_000,
  /** Elements in an imported XML file. */
  xmlElements: 1_000_000,
  /** Of a race track's table. */
  trackCharacters: 8 * 2 ** 20,
} as const;

/** The cause in a refusal. */
export function tooLarge(mostBytes: number): string {
  return `it is over ${mostBytes / 2 ** 20} MB, the most that Sortie reads`;
}
