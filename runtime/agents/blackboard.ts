import { isSameKind, type Shape } from "../../schemas/formats/shapes.ts";
import type { TypeRow, Value } from "../../schemas/formats/values.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import type { Agent } from "./agent.ts";
import type { Roster } from "./roster.ts";
import type { Texts } from "./texts.ts";
import type { Token } from "./tokens.ts";

/** A shared variable. One of the same name and another type is another variable. */
export interface SharedVariable extends Shape {
  name: string;
  row: TypeRow;
  scope: string;
  initial: Value;
}

/** What one team, or the whole world, shares. */
export class Blackboard {
  /** Each variable's value, by its number in `Blackboards.variables`. */
  readonly cells: (Float64Array | undefined)[] = [];
  size = 0;
  /** Made when a member first sends to the team. */
  members: Roster<Agent> | undefined = undefined;
  /** By name. */
  tokens: Map<string, Token> | undefined = undefined;

  constructor(readonly name: string) {}
}

export class Blackboards {
  readonly variables: SharedVariable[] = [];
  readonly world = new Blackboard("");
  readonly teams = new Map<string, Blackboard>();
  /** Teams with no members whose variables are still kept, the longest empty first. */
  private readonly emptied = new Set<Blackboard>();

  constructor(private readonly texts: Texts) {}

  /** The number of a variable, or -1 if no loaded behaviour declares it. */
  find(wanted: Omit<SharedVariable, "initial" | "row">): number {
    return this.variables.findIndex(
      (each) => each.name === wanted.name && each.scope === wanted.scope && isSameKind(each, wanted),
    );
  }

  /** A list that is given another capacity, by a hot reload, keeps the last items that fit. */
  declare(variable: SharedVariable): number {
    const number = this.find(variable);
    const known = this.variables[number];
    if (!known) return this.variables.push(variable) - 1;
    if (known.capacity === variable.capacity) return number;
    this.variables[number] = variable;
    for (const board of [this.world, ...this.teams.values()]) {
      const cell = board.cells[number];
      if (cell) this.addCell(board, number, known.row.load(cell, 0, this.texts));
    }
    return number;
  }

  /** The first agent to need a variable gives it its default. */
  addCell(board: Blackboard, number: number, value: Value): Float64Array {
    const { row } = this.variables[number]!;
    const cell = new Float64Array(row.width);
    row.store(cell, 0, value, this.texts);
    board.cells[number] = cell;
    return cell;
  }

  valuesOn({ cells }: Blackboard): (SharedVariable & { value: Value })[] {
    return cells.flatMap((cell, number) => {
      const variable = this.variables[number]!;
      return cell ? { ...variable, value: variable.row.load(cell, 0, this.texts) } : [];
    });
  }

  team(name: string): Blackboard {
    if (!this.teams.has(name)) this.teams.set(name, new Blackboard(name));
    return this.teams.get(name)!;
  }

  join(agent: Agent): void {
    agent.board.size++;
    agent.board.members?.add(agent);
    this.emptied.delete(agent.board);
  }

  leave({ board }: Agent): void {
    board.members?.noteRemoval();
    if (--board.size === 0) this.setAside(board);
  }

  /** A team's variables outlast its members, for those who come later. Defaults need no keeping. */
  setAside(board: Blackboard): void {
    const isChanged = this.valuesOn(board).some(
      ({ value, initial }) => JSON.stringify(value) !== JSON.stringify(initial),
    );
    if (isChanged) this.emptied.add(board);
    else this.drop(board);
    if (this.emptied.size > LIMITS.emptyTeams) this.drop(this.emptied.values().next().value!);
  }

  /** Forgets every value, and every team that has no members. */
  clear(): void {
    for (const board of this.emptied) this.drop(board);
    for (const { cells } of [this.world, ...this.teams.values()]) cells.length = 0;
  }

  private drop(board: Blackboard): void {
    this.emptied.delete(board);
    this.teams.delete(board.name);
  }
}
