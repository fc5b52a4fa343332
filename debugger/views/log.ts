import type { Hit, LogEntry, Stop } from "../../schemas/formats/debugging.ts";

const VERBS = { enter: "entered", exit: "left", take: "took", event: "got the event" };

export function stopInWords(stop: Stop): Hit {
  const { breakpoint, agent, name } = stop;
  const what = breakpoint.on === "condition" ? `now has ${breakpoint.when}` : `${VERBS[breakpoint.on]} “${name}”`;
  return { ...stop, text: `${agent} ${what}` };
}

export function logInWords({ by, ...entry }: LogEntry): LogEntry {
  return entry.kind === "transition" ? { ...entry, text: `Entered ${entry.text}${by ? ` by “${by}”` : ""}` } : entry;
}
