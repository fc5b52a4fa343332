// Entry point: influence maps, picking points and orders, for any body in a World.
import type { FunctionDefinition, NodeDefinition } from "./agents/definition.ts";
import { influence, influenceMap } from "./toolbox/tactics/influence-map.ts";
import { giveOrder, order, orderPlace, takeOrders } from "./toolbox/tactics/orders.ts";
import { picked, pickPoint } from "./toolbox/tactics/pick-point.ts";

export const tacticsNodes: readonly NodeDefinition[] = [pickPoint, influenceMap, giveOrder, takeOrders];
export const tacticsFunctions: readonly FunctionDefinition[] = [picked, influence, order, orderPlace];
