// Far above real use. Past one, input is refused with a message rather than overflowing the stack or the memory.
// docs/limits.md states them. They are in groups so that a game ships only the first.

export const LIMITS = {
  expressionLength: 10_000,
  expressionDepth: 500,
  /** Nodes, states and transitions in one behaviour, with its subtrees written out. */
  elements: 200_000,
  /** Nodes and states inside one another, with subtrees written out. */
  nesting: 500,
  /** Slots, or registers, in a compiled program. */
  programCells: 2 ** 26,
  /** For one agent, from other agents. The game's own are never dropped. */
  waitingEvents: 16_384,
  /** Teams with no members whose variables are still kept. */
  emptyTeams: 2000,
  /** Steps that one event may set off under `scxml` rules. */
  microsteps: 10_000,
} as const;

const MB = 1_048_576;

export const FILE_LIMITS = {
  bytes: 64 * MB,
  /** In a project. */
  files: 20_000,
  /** Brackets open at once. A nested node or state takes two. */
  jsonDepth: 400,
  /** Objects and lists in one file. */
  jsonHolders: 1_000_000,
  /** In one list or object. */
  jsonItems: 200_000,
  /** After so many, a file is checked no further. */
  errors: 200,
  /** More are counted, but not listed. */
  warnings: 1000,
  /** Sides of solid tiles that face a free one, in a level. */
  tileEdges: 1_000_000,
  agentsInScenario: 10_000,
  /** Of a scenario or a recording: a day. */
  seconds: 86_400,
  /** From the editor's page to its server. */
  requestBytes: 256 * MB,
} as const;

export const IMPORT_LIMITS = {
  /** Elements or nodes inside one another. What is made of them must fit `jsonDepth`. */
  depth: 180,
  /** Files that one import may read, and trees or levels that it may make. */
  files: 2000,
  /** Of a source and the files that it names, together. */
  bytes: 64 * MB,
  /** A map may list each tile as an object of lists. */
  jsonHolders: 4_000_000,
  /** Tiles in all the layers of a map, once unpacked. */
  mapCells: 16_777_216,
  /** Points and properties of all the objects of a map, with templates written out. */
  mapValues: 500_000,
  xmlElements: 1_000_000,
  /** Of a race track's table. */
  trackCharacters: 8 * MB,
} as const;

/** The cause in a refusal. */
export function tooLarge(mostBytes: number): string {
  return `it is over ${mostBytes / MB} MB, the most that Sortie reads`;
}
