// Entry point: everything built in, for tools. A game imports only the bodies that it uses.

import { carBodies } from "./car.ts";
import type { BodyDefinition } from "./core/definition.ts";
import { type Library, libraryOf } from "./core/library.ts";
import { droneBodies } from "./drone.ts";
import { mazeBodies } from "./maze.ts";
import { planeBodies } from "./plane.ts";

export const standardBodies: readonly BodyDefinition<never>[] = [
  ...droneBodies,
  ...planeBodies,
  ...carBodies,
  ...mazeBodies,
];

export const standardCatalogue: Library = libraryOf({ bodies: standardBodies });
