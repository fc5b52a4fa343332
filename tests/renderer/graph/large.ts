const header = { format: "sortie.behaviour", version: 1, variables: { range: { type: "number", default: 5 } } };

/** Each parent has four children, level by level. */
export function largeTree(count) {
  const nodeAt = (at) => {
    const children = [1, 2, 3, 4].map((step) => 4 * at + step).filter((child) => child < count);
    return children.length > 0
      ? { id: `n${at}`, name: `N${at}`, type: at % 2 ? "sequence" : "selector", children: children.map(nodeAt) }
      : { id: `n${at}`, name: `N${at}`, type: "wait", params: { seconds: 1 } };
  };
  return { ...header, root: nodeAt(0) };
}

const COLUMNS = 20;

/** A grid, in which each state leads to the next and to the one below it. */
export function largeMachine(count) {
  const places = Array.from({ length: count }, (_, at) => at);
  const states = places.map((at) => ({
    id: `n${at}`,
    name: `N${at}`,
    do: { id: `wait${at}`, type: "wait", params: { seconds: 1 } },
    transitions: [
      { id: `next${at}`, to: `n${(at + 1) % count}`, after: 2 },
      ...(at + COLUMNS < count ? [{ id: `down${at}`, to: `n${at + COLUMNS}`, when: "range < 3" }] : []),
    ],
  }));
  const positions = places.map((at) => [`n${at}`, [(at % COLUMNS) * 400, Math.floor(at / COLUMNS) * 200]]);
  return {
    ...header,
    root: { id: "root", type: "machine", states },
    editor: { positions: Object.fromEntries(positions) },
  };
}
