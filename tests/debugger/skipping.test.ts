import { expect, test } from "vitest";
import { explainTick } from "../../debugger/index.ts";
import { behaviour, compile, play } from "../runtime/builders.ts";

const node = (id, type, params, ...children) => ({ id, name: id, type, params, children });
const wait = (id, seconds = 5) => node(id, "wait", { seconds });
const gate = node("gate", "precondition", { when: "seen" }, wait("chase"));

test.each([
  [node("top", "sequence", {}, gate), "top", "“top” was skipped: “gate” was skipped: it needs seen, and it was false."],
  [node("top", "once", {}, node("roar", "succeed")), "top", "“top” was skipped: its child has had its one run."],
  [
    node("top", "if-else", {}, node("test", "fail"), wait("yes"), wait("no")),
    "yes",
    "“yes” did not run: “top” had got past it, and carried on at “no”.",
  ],
  [node("top", "follow-up", {}, node("try", "fail"), node("tidy", "succeed")), "top", "“top” failed: “try” failed."],
  [
    node("top", "follow-up", {}, node("try", "fail"), wait("tidy", 0.1)),
    "top",
    "“top” failed: so had “try”, on an earlier tick.",
  ],
  [
    node("top", "follow-up", { after: "halted" }, wait("work"), wait("tidy")),
    "tidy",
    "“tidy” did not run: it runs only as “top” is halted.",
  ],
])("on the second tick: %#", (root, id, reason) => {
  const { agent } = play(behaviour(root, { seen: false }), { compile });
  agent.tick(0.1);
  const [explanation] = explainTick([agent], () => agent.tick(0.1));
  expect(explanation.reasons((element) => element.id === id)[0].text).toBe(reason);
});
