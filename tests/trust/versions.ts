const padded = (fields) => JSON.stringify({ ...fields, note: "x".repeat(20_000) });

/** A project in which each version renames a behaviour, and so changes the agent types that name it. */
export function version(number) {
  const agents = [1, 2, 3, 4, 5, 6].map((at) => [`agents/a${at}.agent.json`, padded({ behaviour: `v${number}` })]);
  return { [`behaviours/v${number}.behaviour.json`]: padded({ number }), ...Object.fromEntries(agents) };
}
