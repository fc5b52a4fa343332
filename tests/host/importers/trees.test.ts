import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../scratch.ts";
import { importFile, importing, refusalOf } from "./importing.ts";

const file = (body, more = "", format = ' BTCPP_format="4"') =>
  `<root${format}>\n<BehaviorTree ID="Main">${body}</BehaviorTree>${more}</root>`;
const script = (code, more = "") => `<Script code="${code}" ${more}/>`;
const [YES, NO, SLOW] = ["<AlwaysSuccess/>", "<AlwaysFailure/>", '<Sleep msec="200"/>'];
const SLOW_NO = `<ForceFailure>${SLOW}</ForceFailure>`;
const A = script("n := n * 10 + 1");
const B = script("n := n * 10 + 2");

/** Each tick's result by its first letter, up to the first that is not running, and then `n`. */
function outcomeOf({ trace }) {
  const lines = trace(6);
  const run = lines.slice(0, lines.findIndex(({ status }) => status !== "running") + 1 || undefined);
  return `${run.map(({ status }) => status[0]).join("")} ${run.at(-1).variables.n ?? ""}`.trim();
}

test.each([
  [`<Delay delay_msec="200">${A}</Delay>`, "rrs 1"],
  [`<Timeout msec="100">${SLOW}</Timeout>`, "rf"],
  [`<Repeat num_cycles="2">${A}</Repeat>`, "s 11"],
  [`<Repeat num_cycles="0">${A}</Repeat>`, "s 0"],
  [`<RetryUntilSuccessful num_attempts="-1">${NO}</RetryUntilSuccessful>`, "rrrrrr"],
  [`<Parallel>${SLOW}${NO}</Parallel>`, "f"],
  [`<Parallel success_count="1" failure_count="-1">${SLOW}${NO}</Parallel>`, "rrs"],
  [`<Parallel success_count="1">${SLOW}${NO}</Parallel>`, "f"],
  [`<Parallel success_threshold="1" failure_threshold="1">${SLOW_NO}${YES}</Parallel>`, "s"],
  [`<ParallelAll>${NO}${SLOW}</ParallelAll>`, "rrf"],
  [`<IfThenElse>${YES}${NO}${B}</IfThenElse>`, "f 0"],
  [`<IfThenElse>${NO}${A}${B}</IfThenElse>`, "s 2"],
  [`<WhileDoElse><ScriptCondition code="n < 1"/><Sequence>${A}${SLOW}</Sequence>${B}</WhileDoElse>`, "rs 12"],
  [
    `<Sequence>${script("mode := FAST")}<Switch2 variable="{mode}" case_1="SLOW" case_2="FAST">${A}${B}${NO}</Switch2></Sequence>`,
    "s 2",
  ],
  [`<Repeat num_cycles="3"><RunOnce>${A}</RunOnce></Repeat>`, "s 1"],
  [`<Precondition if="n > 0 && n < 9" else="SUCCESS">${A}</Precondition>`, "s 0"],
  [`<Sequence>${script("n := 7", '_skipIf="true"')}<AlwaysFailure _onFailure="n += 3"/></Sequence>`, "f 3"],
  [`<Fallback><AlwaysSuccess _skipIf="true"/>${B}</Fallback>`, "s 2"],
  [`<Repeat num_cycles="2"><Sequence>${A}${SLOW}</Sequence></Repeat>`, "rrrrs 11"],
  [`<Repeat num_cycles="-1">${A}</Repeat>`, "rrrrrr 111111"],
  [`<Parallel success_count="2" failure_count="2">${NO}${A}${SLOW}${SLOW_NO}</Parallel>`, "rrs 1"],
  [
    `<RetryUntilSuccessful num_attempts="3"><SequenceWithMemory>${A}${B}${NO}</SequenceWithMemory></RetryUntilSuccessful>`,
    "f 12",
  ],
  [`<Repeat num_cycles="2"><SequenceWithMemory>${A}${B}</SequenceWithMemory></Repeat>`, "s 1212"],
  [`<ParallelAll max_failures="2">${NO}${SLOW}</ParallelAll>`, "rrs"],
  [`<Timeout msec="100"><Sleep msec="200" _onHalted="n := 4" _post="n := 5"/></Timeout>`, "rf 4"],
  [`<Sleep msec="200" _onHalted="n := 4"/>`, "rrs 0"],
  [`<TryCatch>${A}${NO}${A}<Sequence>${SLOW}${B}</Sequence></TryCatch>`, "rrf 12"],
  [`<Fallback><Delay delay_msec="100">${script("n := 7", '_skipIf="true"')}</Delay>${B}</Fallback>`, "rs 2"],
  [`<Switch2 variable="{n}" case_1="0" case_2="1"><Inverter>${A}</Inverter>${B}${B}</Switch2>`, "f 1"],
  [`<Precondition if="n > 0" else="RUNNING">${A}</Precondition>`, "rrrrrr 0"],
  [script("new := 2; n := new > 1 ? (new > 2 ? 1 : 2) * 3 : 0"), "s 6"],
  [script("n := 5; n := 1 < n < 3 ? 1 : 2"), "s 2"],
  [script("a := 'orc'; n := a .. '-' .. 2; n += '!'"), "s orc-2!"],
])("BehaviorTree.CPP: %s", async (body, outcome) => {
  const result = await importing({ "tree.xml": file(body) });
  expect([...result.errors, ...result.warnings]).toEqual([]);
  expect(outcomeOf(result)).toBe(outcome);
});

test("a subtree shares only the keys that are remapped", async () => {
  const callee = `<BehaviorTree ID="Add">${script("n := n + 1")}</BehaviorTree>`;
  const calls = (...attributes) =>
    `<Sequence>${script("n := 10; m := 0")}${attributes.map((each) => `<SubTree ID="Add" ${each}/>`).join("")}</Sequence>`;
  const variablesOf = async (text) => (await importing({ "tree.xml": text })).trace(1)[0].variables;
  expect(await variablesOf(file(calls('n="{m}"', "", '_autoremap="true"', 'n="5"'), callee))).toMatchObject({
    n: 11,
    m: 1,
  });
  expect(await variablesOf(file(calls('n="m"', '__shared_blackboard="true"'), callee, ""))).toEqual({ n: 11, m: 1 });
});

test("a subtree keeps its own keys between runs, apart from the main tree's of the same name", async () => {
  const trees = `<BehaviorTree ID="Middle"><SubTree ID="Inner" n="5"/></BehaviorTree>
    <BehaviorTree ID="Inner">${script("n += 1; score := 'own'; @score += n")}</BehaviorTree>`;
  const { trace, errors, warnings } = await importing({ "tree.xml": file('<SubTree ID="Middle"/>', trees) });
  expect([...errors, ...warnings]).toEqual([]);
  expect(trace(2).map(({ variables }) => variables)).toEqual([{ score: 6 }, { score: 13 }]);
});

test("a name in capitals is text, unless it is used as a variable", async () => {
  const { behaviour, warnings, trace } = await importing({
    "tree.xml": file(script("mode := FAST", '_failureIf="heat > MAX_TEMP || BROKEN" _successIf="STATE == IDLE"')),
  });
  expect(Object.keys(behaviour.variables).sort()).toEqual(["BROKEN", "MAX_TEMP", "STATE", "heat", "mode"]);
  const readings = warnings.map((warning) =>
    /^2: .* sets (\w+), so it is (a variable|taken)/.exec(warning).slice(1).join(" "),
  );
  expect(readings.sort()).toEqual(["BROKEN a variable", "FAST taken", "IDLE taken", "MAX_TEMP a variable"]);
  const lines = trace(2, [
    { tick: 0, set: { heat: 90, MAX_TEMP: 80 } },
    { tick: 1, set: { heat: 70 } },
  ]);
  expect(lines.map(({ status, variables }) => `${status} ${variables.mode}`)).toEqual(["failure ", "success FAST"]);
});

test("an enumeration is not one of the keys that a subtree shares", async () => {
  const callee = `<BehaviorTree ID="Part">${script("mode := FAST")}</BehaviorTree>`;
  const { trace } = await importing({ "tree.xml": file('<SubTree ID="Part" _autoremap="true"/>', callee) });
  expect(trace(1)[0].variables).toEqual({ mode: "FAST" });
});

test("a join covers the texts that the source has, and says so", async () => {
  const body = `<Sequence>${script("who := big ? 'ogre' : 'imp'")}\n${script("n := 'an ' .. who")}</Sequence>`;
  const { trace, warnings } = await importing({ "tree.xml": file(body) });
  expect(warnings).toEqual([expect.stringMatching(/^3: .*"ogre" or "imp"/)]);
  expect(trace(2, [{ tick: 1, set: { big: true } }]).map(({ variables }) => variables.n)).toEqual([
    "an imp",
    "an ogre",
  ]);
});

test.each([
  [`<ReactiveSequence>${A}\n<Repeat num_cycles="2">${B}</Repeat></ReactiveSequence>`, /runs ReactiveSequence again/],
  [`<Precondition if="true">\n<Inverter _skipIf="a"><AlwaysFailure _skipIf="b"/></Inverter></Precondition>`, /_skipIf/],
  [`\n<Repeat num_cycles="{count}">${A}</Repeat>`, /count is under 1/],
  [`\n${script("log := log .. 'a'")}`, /cannot join texts/],
])("what cannot mean the same has a warning with its line: %s", async (body, words) => {
  const { warnings, errors } = await importing({ "tree.xml": file(body) });
  expect(errors).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^3: /)]);
  expect(warnings[0]).toMatch(words);
});

test("unknown nodes are declared with their ports, once, and never in place of a built-in node", async () => {
  const model = `<TreeNodesModel><Action ID="Go"><input_port name="speed" type="double" default="2">How fast</input_port><output_port name="at"/></Action></TreeNodesModel>`;
  const folder = scratch({
    "a.xml": file(
      '<Rate hz="5"><ReactiveSequence><Ready/><Go speed="{pace}" at="{place}"/><wait/></ReactiveSequence></Rate>',
      model,
    ),
    "b.xml": file('<Sequence><Go speed="1" quiet="true"/><Rate/></Sequence>'),
  });
  const into = scratch();
  await importFile(join(folder, "a.xml"), into);
  const { project, errors, behaviours } = await importFile(join(folder, "b.xml"), into);
  expect(errors).toEqual([]);
  expect(behaviours[0].name).toBe("Main-2");
  const nodes = Object.fromEntries(
    [...project.catalogue.values()].flatMap((each) => each.nodes).map((node) => [node.type, node]),
  );
  expect(Object.keys(nodes).sort()).toEqual(["Go", "Rate", "Rate-2", "Ready", "wait-2"]);
  expect(nodes.Rate.kind).toBe("decorator");
  expect(nodes.Go.params).toEqual({
    at: { type: "variable", optional: true },
    quiet: { type: "boolean", optional: true },
    speed: { type: "number", description: "How fast", default: 2 },
  });
  expect(project.behaviour.get("Main").variables.pace.type).toBe("number");
});

test("includes that include each other are read once, and recursion is called broken", async () => {
  const { behaviours, warnings } = await importing({
    "a.xml": file('<SubTree ID="Other"/>', '<include path="sub\\b.xml"/>'),
    "sub/b.xml": '<root><include path="../a.xml"/><BehaviorTree ID="Other"><SubTree ID="Main"/></BehaviorTree></root>',
  });
  expect(behaviours.map(({ name }) => name)).toEqual(["Main", "Other"]);
  expect(warnings.join("\n")).toMatch(/includes itself[\s\S]*broken here.*recursion/);
});

const b3 = (nodes) => ({ title: "Tree", root: "r", nodes });
const wait = { name: "Wait", properties: { milliseconds: 200 } };

test.each([
  [{ r: { name: "MemSequence", children: ["a", "b"] }, a: wait, b: { name: "Failer" } }, "sequence", "rrf"],
  [{ r: { name: "Sequence", children: ["a"] }, a: wait }, "reactive-sequence", "rrs"],
  [{ r: { name: "Priority", children: ["a", "b"] }, a: { name: "Failer" }, b: wait }, "reactive-selector", "rrs"],
  [{ r: { name: "Repeater", parameters: { maxLoop: "3" }, child: "a" }, a: { name: "Failer" } }, "repeat", "s"],
  [{ r: { name: "RepeatUntilSuccess", properties: { maxLoop: 2 }, child: "a" }, a: { name: "Failer" } }, "retry", "f"],
  [{ r: { name: "MaxTime", properties: { maxTime: 300 }, child: "a" }, a: { name: "Runner" } }, "timeout", "rrrf"],
])("Behavior3: %j", async (nodes, type, outcome) => {
  const result = await importing({ "tree.json": b3(nodes) });
  expect([result.behaviour.root.type, outcomeOf(result)]).toEqual([type, outcome]);
});

test("Behavior3's Sequence runs its finished children again on every tick", async () => {
  const nodes = { r: { name: "Sequence", children: ["a", "b"] }, a: wait, b: wait };
  expect(outcomeOf(await importing({ "tree.json": b3(nodes) }))).toBe("rrrrrr");
});

test("Behavior3's three layouts give the same tree, with its loose nodes", async () => {
  const tree = b3({ r: wait, spare: { name: "Inverter", child: "inner" }, inner: { name: "Shout" } });
  for (const content of [tree, { trees: [tree] }, { name: "Saved", data: { trees: [tree] } }]) {
    const { behaviours, behaviour } = await importing({ "any.b3": content });
    expect(behaviours).toMatchObject([{ name: "Tree", sourceNodes: 3 }]);
    expect(behaviour.editor.loose).toMatchObject([{ node: { type: "invert", children: [{ type: "Shout" }] } }]);
  }
});

test("a Behavior3 node inside itself, or a chain of thousands, is refused", async () => {
  expect(await refusalOf({ "a.json": b3({ r: { name: "Inverter", child: "r" } }) })).toMatch(/inside itself/);
  const chain = Array.from({ length: 5000 }, (_, i) => [i || "r", { name: "Inverter", child: `${i + 1}` }]);
  expect(await refusalOf({ "a.json": b3(Object.fromEntries(chain)) })).toMatch(/nested over/);
});

test("a palette with no tree declares its nodes, but not those that are built in", async () => {
  const { ownNodes, behaviours, errors } = await importing({
    "palette.xml": `<root><TreeNodesModel><SubTree ID="Part"/><Control ID="Sequence"/>
      <Action ID="Say"><input_port name="message"/></Action></TreeNodesModel></root>`,
  });
  expect({ ownNodes, behaviours, errors }).toEqual({ ownNodes: ["Say"], behaviours: [], errors: [] });
});
