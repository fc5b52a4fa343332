// Which event `event.amount` means depends on where it stands. Whatever holds an event keeps only the fields that are read.
import { EVENT_FIELDS, type EventField } from "../../schemas/formats/events.ts";
import { EVENT, OP } from "../../schemas/program/instructions.ts";
import { type Place, Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";
import type { Field, Node, State, Transition } from "./elements.ts";

export type EventSource = (field: EventField) => Value;

export class HeldEvent {
  private readonly places = new Map<EventField, Place>();

  constructor(private readonly addPlace: (field: EventField) => Place) {}

  readonly read: EventSource = (field) => {
    if (!this.places.has(field)) this.places.set(field, this.addPlace(field));
    return this.places.get(field)!;
  };

  fill(code: Builder, from: EventSource): void {
    for (const [field, place] of this.places) code.set(place, from(field));
  }
}

const partsOf = (code: Builder, field: EventField, part: (offset: number) => Value): Value =>
  field === "place" ? Value.joined(Array.from({ length: code.dimensions }, (_, axis) => part(axis))) : part(0);

export function emptyEvent(code: Builder): EventSource {
  return (field) => partsOf(code, field, () => Value.of(0));
}

/** One of this tick's events, counted from 0. */
export function eventAt(code: Builder, index: Place): EventSource {
  const number = (offset: number) =>
    new Value((_code, into = code.register().at) => {
      code.emit(OP.EVENT, into, index.at, offset);
      return into;
    });
  return (field) => partsOf(code, field, (axis) => number(EVENT[field] + axis));
}

/** Which of this tick's events a listener's `when` is looking at. */
export function lookedAt(code: Builder, listener: Node): Place {
  return code.once(listener, "looked at", () => code.register());
}

function fieldOn(code: Builder, holder: Node | State, field: EventField): Field {
  return holder.field(`event ${field}`, EVENT_FIELDS[field], false, code.widthOf(EVENT_FIELDS[field]));
}

/** Not 0 while the machine's round has an event. Under `scxml` rules that outlasts the tick, so it is saved. */
export function hasRoundEvent(code: Builder, machine: Node): Place {
  if (machine.params.rules === "scxml") return machine.field("has event", "boolean");
  return code.once(machine, "has event", () => code.register());
}

export function roundEvent(code: Builder, machine: Node): EventSource {
  hasRoundEvent(code, machine);
  machine.event ??= new HeldEvent((field) =>
    machine.params.rules === "scxml" ? fieldOn(code, machine, field) : code.register(code.widthOf(EVENT_FIELDS[field])),
  );
  return machine.event.read;
}

export function stateEvent(code: Builder, state: State): EventSource {
  const { parent, machine } = state;
  if (!parent) return eventAround(code, machine);
  state.event ??= new HeldEvent((field) => {
    // It takes its event from one of these, so they must keep the field too.
    roundEvent(code, machine)(field);
    stateEvent(code, parent)(field);
    return fieldOn(code, state, field);
  });
  return state.event.read;
}

export function transitionEvent(code: Builder, { events, source }: Transition): EventSource {
  return events.length > 0 ? roundEvent(code, source.machine) : stateEvent(code, source);
}

export function eventAround(code: Builder, { holder, behaviour }: Node): EventSource {
  if (holder?.kind === "state") return stateEvent(code, holder);
  if (holder?.kind === "transition") return transitionEvent(code, holder);
  if (holder?.behaviour !== behaviour) return emptyEvent(code);
  if (!holder.spec.listens) return eventAround(code, holder);
  // A look-ahead fills these while another branch runs, so they share their slots with none.
  holder.event ??= new HeldEvent((field) => Object.assign(fieldOn(code, holder, field), { isApart: true }));
  return holder.event.read;
}
