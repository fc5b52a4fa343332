import type { Catalogue } from "../../schemas/catalogue/specs.ts";

/** The nodes, bodies and functions that the editor offers. */
export const catalogue: Catalogue = { nodes: new Map(), bodies: new Map(), functions: new Map() };
