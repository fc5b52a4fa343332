// Works event data, lists, commitment, tokens and a background into a random project, so that a seed keeps its outline.
import { walkBehaviour } from "../../schemas/walk.ts";

const VARIABLES = {
  seen: { type: "list", of: "number", capacity: 3, default: [2, 5] },
  words: { type: "list", of: "text", capacity: 2, scope: "team" },
  trail: { type: "list", of: "point", capacity: 2 },
  threat: { type: "tally", capacity: 2, scope: "world" },
};

export function addToProject({ main, part }, { roll, pick, some, maybe }) {
  let ids = 0;
  const make = (type, params, ...children) => ({ id: `x${ids++}`, type, params, children });
  const event = () => pick(["hit", "hit.hard", "calm", "*"]);
  const number = (states) =>
    pick([
      ...["event.amount", "event.place.x", "count(seen)", "item(seen, n)", "amountOf(threat, who)", "holders('melee')"],
      ...["if(a, n, time())", "dt()", "groundDistance(item(trail, 1), p)", "count(words)"],
      ...states.slice(0, 2).map((id) => `elapsed('${id}')`),
    ]);
  const condition = (states) =>
    pick([
      `${number(states)} > 1`,
      "contains(seen, n)",
      "contains(words, event.text)",
      "highest(threat) == event.sender",
      "event.name == 'hit'",
    ]);
  const leaf = (states) =>
    pick([
      () => make("add-item", { list: "seen", value: `${number(states)} % 4`, unique: maybe(true) }),
      () =>
        make(
          "add-item",
          pick([
            { list: "words", value: "mood" },
            { list: "trail", value: "event.place" },
          ]),
        ),
      () =>
        make(
          "remove-item",
          pick([
            { list: "seen", value: "n" },
            { list: "threat", value: "who" },
          ]),
        ),
      () => make("clear", { list: pick(Object.keys(VARIABLES)) }),
      () =>
        make("add-to-tally", {
          tally: "threat",
          entity: { expr: pick(["event.sender", "event.subject", "who"]) },
          amount: { expr: "n - 2" },
        }),
      () => make("wait-for", { event: event(), when: maybe(condition(states)) }),
      () => make("cancel", { event: pick(["ping", "calm"]) }),
      () => make("approach", { variable: "m", to: { expr: "n" }, rate: pick([4, 10, -1]) }),
      () => make("condition", { when: condition(states) }),
      () => make("set", { variable: "m", value: `min(${number(states)}, 9)` }),
      () =>
        make("send", {
          event: "calm",
          delay: 0.3,
          amount: { expr: "n" },
          place: { expr: "p" },
          text: { expr: "mood" },
        }),
      () => make("cue", { name: "hey", subject: { expr: "who" }, amount: 2 }),
    ])();

  function enrich(behaviour, tokens) {
    const visits = walkBehaviour(behaviour.root);
    const states = visits.flatMap(({ kind, element }) => (kind === "state" ? element.id : []));
    const wrap = (child) =>
      pick([
        () => make("on-event", { event: event(), when: maybe(condition(states)), each: maybe(true) }, child),
        () =>
          make(
            "for-each",
            pick([
              { list: "seen", variable: "n" },
              { list: "threat", variable: "who" },
            ]),
            child,
          ),
        () => make("sequence", {}, leaf(states), child),
      ])();
    const token = (child) => {
      const params = {
        capacity: pick([1, 2]),
        scope: maybe("world"),
        per: maybe({ expr: "who" }),
        waits: maybe(true),
        rest: maybe(0.3),
      };
      return make("token", { name: pick(tokens), ...params }, child);
    };
    for (const { kind, element } of visits) {
      const { type, params, children = [] } = element;
      if (roll(6) === 0 && kind !== "transition" && !["final", "history"].includes(element.kind))
        element.committed = true;
      if (roll(4) === 0 && (kind === "transition" || type === "guard")) element.forced = true;
      if (kind === "transition" && roll(3) === 0) element.actions.push(leaf(states));
      if (kind === "state" && element.kind !== "history" && roll(2))
        element[pick(["enter", "exit"])].push(leaf(states));
      if (type?.startsWith("reactive")) params.restarts = maybe(true);
      if (type === "cooldown") params.from = maybe("start");
      if (type === "random-selector") params.noRepeat = maybe(true);
      for (const [at, child] of children.entries()) {
        // Only round a leaf, so that no token comes to lie inside another.
        if (child.type === "wait" && roll(2)) children[at] = token(child);
        else if (!["way", "weighted", "option", "goal-action"].includes(child.type) && roll(4) === 0)
          children[at] = wrap(child);
      }
    }
    behaviour.background = some(2, () => wrap(leaf(states)));
  }

  main.variables = { ...main.variables, ...VARIABLES };
  part.variables = { ...part.variables, ...VARIABLES, seen: { ...VARIABLES.seen, scope: "input" } };
  enrich(main, ["melee", "shout"]);
  enrich(part, ["melee"]);
}

/** What the game's events carry. */
export function withData(name, { roll, pick, maybe }) {
  return {
    event: name,
    sender: pick([1, 2, 9]),
    subject: maybe(2),
    amount: roll(5),
    place: maybe([roll(4), 1]),
    text: maybe("calm"),
  };
}
