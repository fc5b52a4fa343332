import { expect, test } from "vitest";
import { BundleError, load } from "../../runtime/index.ts";
import { validateBundle } from "../../runtime/validate.ts";

function bundleOf(root, nodes = [], fields = {}) {
  const behaviours = { main: { format: "sortie.behaviour", version: 1, root, ...fields } };
  return { format: "sortie.bundle", version: 1, nodes, behaviours, agentTypes: {}, levels: {}, formations: {} };
}

const leaves = (...types) => ({ id: "root", type: "sequence", children: types.map((type) => ({ id: type, type })) });

function refusal(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(BundleError);
    return error;
  }
  throw new Error("It loaded.");
}

test("loading lists all that the game has not registered", () => {
  const nodes = [
    { type: "jump" },
    { type: "duck" },
    { type: "tired", kind: "condition" },
    { type: "unused" },
    { type: "fail" },
  ];
  const bundle = bundleOf(leaves("jump", "duck", "tired", "chance", "fail"), nodes, { body: "drone" });
  const error = refusal(() => load(bundle, { actions: { duck: () => "success", tired: () => "success" } }));
  expect(error.missing).toEqual(["fail", "jump", "drone", "chance", "tired"]);
  expect(error.message).toContain('- the action "jump", used by main\n');
  expect(error.message).toContain('- the condition "tired", used by main\n');
});

test.each([
  ["{", "not JSON"],
  [null, "not a Sortie bundle"],
  [{ format: "sortie.behaviour", version: 1 }, "not a Sortie bundle"],
  [{ ...bundleOf(leaves()), version: 2 }, "has version 2, and this runtime reads 1"],
  [{ ...bundleOf(leaves()), levels: [] }, 'has no "levels"'],
])("what is no bundle is refused: %j", (source, message) => {
  expect(refusal(() => load(source)).message).toContain(message);
  expect(validateBundle(source)).toEqual([{ severity: "error", path: [], message: expect.any(String) }]);
});

test("a bundle's text may start with a byte-order mark", () => {
  expect(
    load(`\uFEFF${JSON.stringify(bundleOf(leaves()))}`)
      .add("main")
      .tick(1),
  ).toBe("success");
});

test("an action gets each type of parameter as a plain value, and durations as they were on entry", () => {
  const params = {
    time: { type: "number", unit: "s" },
    speed: { type: "number" },
    loud: { type: "boolean", default: true },
    word: { type: "text" },
    place: { type: "point" },
    who: { type: "entity", default: null },
    gait: { type: "choice", choices: ["walk", "run"] },
    into: { type: "variable" },
    cry: { type: "event", optional: true },
  };
  const given = {
    time: { expr: "n" },
    speed: { expr: "n" },
    word: "hi",
    place: { expr: "point(n, 2)" },
    gait: "run",
    into: "n",
  };
  const bundle = bundleOf({ id: "go", type: "go", params: given }, [{ type: "go", params }], {
    variables: { n: { type: "number", default: 1 } },
  });
  const seen = [];
  const go = {
    enter: ({ body }) => seen.push(`enter ${body}`),
    tick({ agent, elapsed }, values) {
      seen.push(structuredClone({ elapsed, ...values }));
      agent.set(values.into, 7);
      return "running";
    },
    exit: ({ elapsed }, outcome) => seen.push(`${outcome} after ${elapsed}`),
  };
  const agent = load(bundle, { actions: { go } }).add("main", { body: "rex" });
  agent.tick(0.5);
  agent.tick(0.5);
  agent.remove();
  const constant = { time: 1, loud: true, word: "hi", who: null, gait: "run", into: "n" };
  expect(seen).toEqual([
    "enter rex",
    { ...constant, elapsed: 0, speed: 1, place: [1, 2] },
    { ...constant, elapsed: 0.5, speed: 7, place: [7, 2] },
    "halted after 0.5",
  ]);
});

test("an agent type gives its values, under those given at spawn", () => {
  const variables = { a: { type: "number" }, b: { type: "number" } };
  const bundle = bundleOf(leaves(), [], { variables });
  bundle.agentTypes = { ace: { behaviour: "main", variables: { a: 1, b: 2, gone: 3 } }, statue: {} };
  const sortie = load(bundle);
  const agent = sortie.add("ace", { variables: { b: 5 } });
  expect([agent.behaviour, agent.get("a"), agent.get("b")]).toEqual(["main", 1, 5]);
  expect(() => sortie.add("acee")).toThrow('There is no agent type or behaviour "acee". Did you mean "ace"?');
  expect(() => sortie.add("statue")).toThrow('The agent type "statue" has no behaviour.');
});
