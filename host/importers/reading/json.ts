import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { getOwn, isRecord } from "../../../common/records.ts";
import { parseJson } from "../../../schemas/files/json-text.ts";
import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";
import type { JsonPath } from "../../../schemas/problems/problem.ts";
import { Entry } from "./entry.ts";
import { type Place, type Placed, Refused } from "./place.ts";

/** A value in a JSON file. A field that is missing or null reads as empty; one of the wrong shape is refused. */
export class Json extends Entry {
  constructor(
    readonly value: unknown,
    private readonly path: JsonPath,
    private readonly placeOf: (path: JsonPath) => Place,
  ) {
    super();
  }

  get place(): Place {
    return this.placeOf(this.path);
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get(name: string): Json {
    return new Json(isRecord(this.value) ? getOwn(this.value, name) : undefined, [...this.path, name], this.placeOf);
  }

  has(name: string): boolean {
    return this.get(name).value !== undefined;
  }

  text(name: string): string | undefined {
    const field = this.get(name);
    if (!field.exists) return undefined;
    return typeof field.value === "object" ? field.refuse(`"${name}" must be text or a number.`) : String(field.value);
  }

  items(): Json[] {
    if (!this.exists) return [];
    if (!Array.isArray(this.value)) return this.refuse(`"${this.path.at(-1)}" must be a list.`);
    return this.value.map((item, index) => new Json(item, [...this.path, index], this.placeOf));
  }

  /** For long lists, such as a layer's tiles. */
  numbers(): number[] {
    if (Array.isArray(this.value) && this.value.every((item) => typeof item === "number")) return this.value;
    return this.refuse(`"${this.path.at(-1)}" must be a list of numbers.`);
  }

  /** The fields of an object, or the items of a list by their index. */
  fields(): [string, Json][] {
    if (isRecord(this.value)) return Object.keys(this.value).map((name) => [name, this.get(name)]);
    return this.items().map((item, index) => [String(index), item]);
  }
}

export function readJson(text: string, at: (offset: number) => Placed): Json {
  const parsed = parseJson(text, { ...IMPORT_LIMITS, jsonItems: IMPORT_LIMITS.mapCells });
  if (!parsed.ok) throw new Refused(at(parsed.offset), parsed.message);
  let tree: Node | undefined;
  function placeOf(path: JsonPath): Place {
    tree ??= parseTree(text, [], { allowTrailingComma: true });
    const node = tree && findNodeAtLocation(tree, [...path]);
    return node || path.length === 0 ? at(node?.offset ?? 0).place : placeOf(path.slice(0, -1));
  }
  return new Json(parsed.value, [], placeOf);
}
