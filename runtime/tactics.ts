// Entry point: picking points, and for a body in a World, influence maps and orders.
import { picked, pickPoint } from "../compiler/characters/pick-point.ts";
import type { FunctionType, NodeType } from "./agents/definition.ts";
import { supported } from "./toolbox/adapter/support.ts";
import { influence, influenceMap } from "./toolbox/tactics/influence-map.ts";
import { giveOrder, order, orderPlace, takeOrders } from "./toolbox/tactics/orders.ts";

export const tacticsNodes: readonly NodeType[] = [supported(pickPoint), influenceMap, giveOrder, takeOrders];
export const tacticsFunctions: readonly FunctionType[] = [picked, influence, order, orderPlace].map(supported);
