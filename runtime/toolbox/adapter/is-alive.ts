import { isAlive as rule } from "../../../compiler/characters/is-alive.ts";
import type { FunctionType } from "../../agents/definition.ts";
import { supported } from "./support.ts";

export const isAlive: FunctionType = supported(rule);
