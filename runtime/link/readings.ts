import type { Inspection } from "../../schemas/formats/debugging.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { ActiveElement } from "../agents/agent.ts";
import type { BodyDefinition } from "../agents/definition.ts";

const MOST_STATES_NAMED = 2;

/** The names of the innermost active states. Of many, as with machines inside states, the first and the last. */
export function statesInWords(active: readonly ActiveElement[]): string {
  const names = active.flatMap(({ element, isInnermostState }) => (isInnermostState ? element.name : []));
  return (names.length > MOST_STATES_NAMED ? [names[0], names.at(-1)] : names).join(" + ");
}

export function senseReadings<Body>(senses: BodyDefinition<Body>["senses"], body: Body): Inspection["variables"] {
  return Object.entries(senses).map(([name, { type, unit, read }]) => {
    const reading = read(body);
    const value: Value =
      typeof reading === "object" ? [reading.x, reading.y] : type === "entity" ? reading || null : reading;
    return { name, value, unit, isSense: true };
  });
}
