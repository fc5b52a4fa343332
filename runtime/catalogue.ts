// Entry point: everything built in, for tools. A game imports only the bodies that it uses.
import { drone } from "./bodies/drone/index.ts";
import type { BodyDefinition } from "./core/definition.ts";
import { type Library, libraryOf } from "./core/library.ts";

export const standardBodies: readonly BodyDefinition<never>[] = [drone];

export const standardCatalogue: Library = libraryOf({ bodies: standardBodies });
