// Entry point: everything built in, for tools. A game imports only the bodies that it uses.

import type { Catalogue } from "../schemas/catalogue/specs.ts";
import type { Extensions } from "./agents/library.ts";
import { catalogueFor } from "./bundle/behaviour-runtime.ts";
import { carBodies } from "./car.ts";
import { characterNodes } from "./characters.ts";
import { decisionNodes } from "./decisions.ts";
import { droneBodies } from "./drone.ts";
import { mazeBodies } from "./maze.ts";
import { navigationNodes } from "./navigation.ts";
import { planeBodies } from "./plane.ts";
import { platformerBodies } from "./platformer.ts";
import { senseFunctions, senseNodes } from "./senses.ts";
import { steeringNodes } from "./steering.ts";
import { tacticsFunctions, tacticsNodes } from "./tactics.ts";
import { walkerBodies } from "./walker.ts";

export const standardExtensions = {
  bodies: [...droneBodies, ...planeBodies, ...carBodies, ...mazeBodies, ...walkerBodies, ...platformerBodies],
  nodes: [...decisionNodes, ...steeringNodes, ...navigationNodes, ...senseNodes, ...tacticsNodes, ...characterNodes],
  functions: [...senseFunctions, ...tacticsFunctions],
} as const satisfies Extensions;

export const standardCatalogue: Catalogue = catalogueFor(standardExtensions);
