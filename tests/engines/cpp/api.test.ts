import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { behaviour, check, machine, node, parent, set, wait } from "../../runtime/builders.ts";
import { hasTools, run } from "../tools.ts";
import { CPP_TOOLS, cppProgram } from "./build.ts";
import { exported, projectOf, scratchFolder } from "./projects.ts";

const game = {
  nodes: [
    {
      type: "act",
      params: {
        amount: { type: "number" },
        lasts: { type: "number", unit: "s" },
        style: { type: "choice", choices: ["hard", "soft"], default: "soft" },
        into: { type: "variable" },
        whom: { type: "entity", optional: true },
      },
    },
    { type: "is-near", kind: "condition", params: { to: { type: "point" }, within: { type: "number" } } },
  ],
  senses: { stamina: { type: "number" }, mood: { type: "text" } },
  queries: { scaled: { params: { place: { type: "point" }, by: { type: "number" } }, result: "point" } },
};

const act = (id) => node(id, "act", { amount: { expr: "n + 1" }, lasts: { expr: "n" }, into: "n" });
const actor = (first, variables) =>
  behaviour(parent("again", "repeat", parent("both", "sequence", act(first), act("second"))), {
    ...{ health: 100, n: 0, p: [0, 0], ours: { type: "number", scope: "team" } },
    ...variables,
  });

const sensor = behaviour(
  parent(
    "all",
    "sequence",
    check("calm", "mood == 'calm'"),
    node("near", "is-near", { to: [1, 2], within: 5 }),
    set("scale", "p", "scaled(point(3, 4), stamina)"),
  ),
  { p: [0, 0] },
);

/** It uses events, lists, tokens, shared variables and cues. */
const busy = behaviour(
  machine(
    "root",
    [
      {
        id: "calling",
        enter: [
          node("call", "send", {
            event: "hello.there",
            to: "team",
            delay: 0.2,
            text: "a text that is too long to be short",
          }),
          node("note", "add-item", { list: "seen", value: "time()" }),
          set("count", "calls", "calls + 1"),
          node("bark", "cue", { name: "bark" }),
          node("shout", "raise", { event: "done" }),
        ],
        transitions: [{ id: "on", to: "queueing", on: "done" }],
      },
      {
        id: "queueing",
        do: node("turn", "token", { name: "turn", waits: true, rest: 0.1, per: { expr: "whom" } }, wait("hold", 0.1)),
        transitions: [
          { id: "back", to: "calling", done: "success" },
          { id: "greet", on: "hello", actions: [set("greeted", "calls", "calls + 1")] },
        ],
      },
    ],
    { params: { rules: "scxml" } },
  ),
  {
    whom: { type: "entity", default: 7 },
    seen: { type: "list", capacity: 4 },
    calls: { type: "number", scope: "world" },
  },
);

const step = (id, variable) =>
  node(id, "plan-action", { effects: [{ variable, value: `${variable} + 1` }] }, wait(`${id}-wait`, 0.1));
const planner = behaviour(
  parent(
    "all",
    "sequence",
    node("plan", "plan", { goal: "a + b > 3" }, step("x", "a"), step("y", "b")),
    set("no-a", "a", "0"),
    set("no-b", "b", "0"),
  ),
  { a: 0, b: 0 },
);

const exportWith = (main, health) =>
  exported(
    projectOf({
      catalogue: { game },
      behaviour: { actor: main, sensor, busy, planner },
      agent: { coward: { body: "walker", behaviour: "actor", variables: { health } } },
    }),
  );

test.skipIf(!hasTools([...CPP_TOOLS, "localedef"]))(
  "a C++ game's calls are safe, under the sanitisers and with a decimal comma",
  () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "first.txt"), exportWith(actor("first", { name: "" }), 20));
    writeFileSync(join(folder, "second.txt"), exportWith(actor("renamed", { health: 150 }), 25));
    for (const [name, root] of Object.entries({
      watcher: node("look", "look", { keepsOn: true }),
      walker: node("go", "go-to", { target: [1, 1] }),
    }))
      writeFileSync(
        join(folder, `${name}.txt`),
        exported(projectOf({ behaviour: { watcher: behaviour(root, {}, { body: "walker" }) } })),
      );
    writeFileSync(join(folder, "retyped.txt"), exportWith(actor("first", { name: 1 }), 20));
    writeFileSync(
      join(folder, "numbers"),
      'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n',
    );
    // It ends with code 1, to say that the other categories are missing.
    spawnSync("localedef", ["-c", "-i", join(folder, "numbers"), join(folder, "comma")]);
    const printed = run(cppProgram("api", "cpp-sanitised"), [folder], {
      env: { LOCPATH: folder, LC_NUMERIC: "comma" },
      timeout: 60_000,
    });
    expect(printed).toBe("0 failed, with a half written as 0,5\n");
  },
);
