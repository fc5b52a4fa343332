// A saved game, as plain data that survives JSON. All is named by id, so it outlasts changes to the behaviours.
import { isRecord } from "../../common/records.ts";
import {
  isCollection,
  itemTypeOf,
  rowOf,
  type Shape as VariableShape,
  type VariableType,
} from "../../schemas/formats/shapes.ts";
import type { Value, ValueType } from "../../schemas/formats/values.ts";
import { type JsonNumber, jsonNumber } from "../../schemas/program/program.ts";
import type { LoadedElement, VariableHandle } from "./elements.ts";

export const SNAPSHOT_VERSION = 2;

/** A value, with the numbers that JSON lacks, such as Infinity, written by name. */
export type SavedValue = JsonNumber | boolean | null | SavedValue[];

export interface SavedVariable {
  type: VariableType;
  /** Of a list or tally. */
  of?: ValueType;
  value: SavedValue;
}

/** A node or state that is active, has a result, or keeps something. */
export interface SavedElement {
  /** A node's type, `state` or `history`. */
  type: string;
  active?: boolean;
  /** Of a state's `do`, or a child of a parallel node, that has ended: how, and in which element. */
  result?: "success" | "failure";
  in?: string;
  fields?: Record<string, SavedValue>;
  /** A supplied node's own numbers. */
  memory?: JsonNumber[];
  lasting?: JsonNumber[];
  /** The states that a history has stored. */
  stored?: string[];
}

export interface SavedEvent {
  name: string;
  /** On the receiver's clock. */
  due: JsonNumber;
  sender?: SavedValue;
  subject?: SavedValue;
  amount?: SavedValue;
  text?: string;
  place?: SavedValue;
  /** The agent's own Send node sent it. */
  own?: boolean;
}

/** An agent's place in a token's queue. */
export interface SavedPlace {
  /** The token node's key and type. */
  node: string;
  type: string;
  per: number;
  /** From 1. */
  position: number;
  /** On the agent's clock. Missing while the node runs. */
  restsUntil?: JsonNumber;
}

export interface AgentSnapshot {
  id: number;
  behaviour: string;
  team: string;
  clock: number;
  random: number;
  variables: Record<string, SavedVariable>;
  senses: Record<string, SavedVariable>;
  elements: Record<string, SavedElement>;
  events: SavedEvent[];
  places?: SavedPlace[];
}

export type SharedSnapshot = (SavedVariable & { name: string })[];

export interface RuntimeSnapshot {
  version: number;
  nextId: number;
  /** The time that `advance` had yet to tick. */
  remainder: number;
  agents: AgentSnapshot[];
  world: SharedSnapshot;
  teams: { team: string; variables: SharedSnapshot }[];
  /** Of a game with its own world: what its agents have seen, heard and claimed. */
  knowledge?: object;
}

/** Something in a snapshot that the behaviours no longer have a place for. */
export interface Loss {
  kind: "agent" | "variable" | "state" | "node" | "timer";
  /** Its id or name. Inside a subtree, after the subtree node's id and behaviour: `call/attack/swing`. */
  id: string;
  /** Whose it was. A world variable has neither. */
  agent?: number;
  team?: string;
  message: string;
}

export const segment = (name: string): string => name.replace(/[%/]/g, encodeURIComponent);

const keys = new WeakMap<LoadedElement, string>();

/** What goes before the names inside the subtree that `call` runs. */
function prefixInside(call: LoadedElement): string {
  return `${keyOf(call)}/${segment(call.children[0]?.behaviour ?? "")}/`;
}

/** The same for the same element of two versions of a behaviour, even inside a subtree that is used twice. */
export function keyOf(element: LoadedElement): string {
  let key = keys.get(element);
  if (key === undefined) {
    let call = element.parent;
    while (call?.behaviour === element.behaviour) call = call.parent;
    key = (call ? prefixInside(call) : "") + segment(element.id);
    keys.set(element, key);
  }
  return key;
}

export function variableKeyOf(variable: VariableHandle, elements: readonly LoadedElement[]): string {
  const { name, owner } = variable;
  return (owner === 0 ? "" : prefixInside(elements[owner]!)) + segment(name);
}

/** An element of a save is the same element only if this is the same too. */
export function typeOf({ kind, type, role, behaviour, listed: { token }, children: [child] }: LoadedElement): string {
  if (kind !== "node") return role;
  if (token) return `${type} ${token.scope} ${token.name}`;
  return child && child.behaviour !== behaviour ? `${type} ${child.behaviour}` : type;
}

export function toSaved(value: Value): SavedValue {
  return Array.isArray(value) ? value.map(toSaved) : typeof value === "number" ? jsonNumber(value) : value;
}

const isNamedNumber = (saved: unknown) => saved === "Infinity" || saved === "-Infinity" || saved === "NaN";

function mapNumbers(saved: unknown, change: (number: number) => number): unknown {
  if (Array.isArray(saved)) return saved.map((item) => mapNumbers(item, change));
  return typeof saved === "number" || isNamedNumber(saved) ? change(Number(saved)) : saved;
}

/** Nothing if it is not of that type. Any number will do where one belongs, since code can write any. */
export function fromSaved(shape: VariableShape, saved: unknown, dimensions = 2): Value | undefined {
  // A list may have had a larger capacity.
  const row = rowOf(isCollection(shape.type) ? { ...shape, capacity: Infinity } : shape, dimensions);
  if (itemTypeOf(shape) === "text") return row.accepts(saved) ? (saved as Value) : undefined;
  let entities = 0;
  // Each number stands as another entity, so that a tally is accepted too.
  return row.accepts(mapNumbers(saved, () => ++entities)) ? (mapNumbers(saved, Number) as Value) : undefined;
}

export type Shape = ((value: unknown) => boolean) | [Shape] | { [field: string]: Shape };

const isText = (value: unknown) => typeof value === "string";
const isId = (value: unknown) => Number.isSafeInteger(value) && (value as number) > 0;
const areRecords = (value: unknown) => isRecord(value) && Object.values(value).every(isRecord);
const SHARED: Shape = [{ name: isText }];
const EVENTS: Shape = [{ name: isText, due: (due) => fromSaved({ type: "number" }, due) !== undefined }];

const AGENT: Shape = {
  clock: (clock) => Number.isFinite(clock) && (clock as number) >= 0,
  random: Number.isFinite,
  variables: areRecords,
  senses: areRecords,
  elements: areRecords,
  events: EVENTS,
  places: (places = []) => Array.isArray(places) && places.every((place) => isRecord(place) && isId(place.position)),
};

export function check(value: unknown, shape: Shape, path: string): void {
  const isList = Array.isArray(shape);
  if (typeof shape === "function" ? !shape(value) : isList ? !Array.isArray(value) : !isRecord(value)) {
    throw new TypeError(`The snapshot is damaged at ${path}. Nothing was restored.`);
  }
  if (isList) for (const [index, item] of (value as unknown[]).entries()) check(item, shape[0], `${path}[${index}]`);
  else if (typeof shape === "object") {
    for (const [field, inner] of Object.entries(shape))
      check((value as Record<string, unknown>)[field], inner, `${path}.${field}`);
  }
}

/** Throws unless it has the outward shape of a snapshot. What is wrong further in is only lost. */
export function checkSnapshot(saved: RuntimeSnapshot): void {
  if (!saved?.agents) throw new TypeError("This is not a parsed snapshot.");
  const { version = 1 } = saved;
  if (version > SNAPSHOT_VERSION) throw new RangeError("The snapshot is from a newer runtime. Update @sortie/runtime.");
  const agent = {
    id: isId,
    behaviour: isText,
    team: isText,
    ...(version === 1 ? { slots: [() => true], events: EVENTS } : AGENT),
  };
  const teams: Shape = [{ team: isText, variables: SHARED }];
  check(saved, { nextId: isId, agents: [agent as Shape], world: SHARED, teams }, "snapshot");
  check(new Set(saved.agents.map(({ id }) => id)).size, (size) => size === saved.agents.length, "its agents' ids");
}
