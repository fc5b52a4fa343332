import { expect, test } from "vitest";
import { flightFile } from "../../runtime/debug.ts";
import { Runtime } from "../../runtime/index.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { suppliedNodes } from "../conformance/supplied-nodes.ts";
import { guard, newGame } from "../link/linked.ts";
import { behaviour, node, parent, wait } from "../runtime/builders.ts";
import { diceFor } from "../runtime/random-project.ts";
import { lookAt, partsOf, withDamagedBytes } from "./damage.ts";
import { DT, opened, reasonFor, tickFor } from "./flown.ts";

const ROUNDS = 40 * Number(process.env.SORTIE_FUZZ ?? 1);

function soundFile(ticks) {
  const work = node("work", "work", { ticks: { expr: "random(1, 4)" }, into: "n" });
  const note = node("note", "add-item", { list: "seen", value: "n" });
  const variables = { n: 0, seen: { type: "list", of: "number", capacity: 3, scope: "team" } };
  const worker = behaviour(
    parent("pick", "eager", parent("job", "sequence", work, note), wait("rest", 0.1)),
    variables,
  );
  const runtime = new Runtime({ behaviours: { guard: guard(), worker }, nodes: suppliedNodes, onReport() {} });
  const recorder = startRecorder(runtime);
  const [first] = ["guard", "worker"].map((name) => runtime.spawn(name));
  for (let tick = 0; tick < ticks; tick++) {
    first.set("distance", 12 - tick / 7);
    if (tick % 9 === 0) first.send("noise", { text: "clang" });
    runtime.tick(DT);
  }
  return recorder.file();
}

test("a file that is cut off anywhere opens up to the cut, with or without zeros after it", () => {
  const file = soundFile(120);
  let before = 0;
  for (let length = 16; length < file.length - 1028; length += length < file.length - 8000 ? 6001 : 503) {
    const runs = [file.slice(0, length), file.slice().fill(0, length)].map(opened);
    expect(runs.map(({ flight, departures }) => [flight.isWhole, departures.count])).toEqual([
      [false, 0],
      [false, 0],
    ]);
    expect(runs[1].timeline.end).toBe(runs[0].timeline.end);
    expect(runs[0].timeline.end).toBeGreaterThanOrEqual(before);
    before = runs[0].timeline.end;
  }
  expect(before).toBeGreaterThan(90);
});

test("a changed, lost or added byte is refused, with its place", () => {
  const file = soundFile(20);
  const { roll } = diceFor(1);
  for (let round = 0; round < ROUNDS; round++) {
    const at = 16 + roll(file.length - 2100);
    const middles = [[file[at] ^ (1 + roll(255))], [], [1 + roll(255), file[at]]];
    const damaged = Uint8Array.from([...file.subarray(0, at), ...middles[round % 3], ...file.subarray(at + 1)]);
    expect(() => opened(damaged)).toThrow(/^It is damaged between bytes \d+ and \d+/);
  }
});

test("what is no recording, is newer, or was copied as text is refused as such", () => {
  const startingWith = (line) => () => opened(Uint8Array.from([...Buffer.from(line), ...soundFile(1).subarray(16)]));
  expect(() => opened(new Uint8Array(0))).toThrow("not a flight recording");
  expect(startingWith("sortie.flight 2\n")).toThrow("newer runtime");
  expect(startingWith("sortie.flight 1\r\n")).toThrow("as text");
});

test("damage with the right checksums is refused or shown as a departure, and never crashes or hangs", () => {
  const { sources, records } = partsOf(soundFile(20));
  const { roll, pick } = diceFor(2);
  const seen = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    seen.add(lookAt(flightFile(sources, [withDamagedBytes(records, { roll, pick })])));
    const texts = sources.map(({ number, text }) => {
      const numbers = [...text.slice(0, text.indexOf('"catalogue"')).matchAll(/-?\d+(?=[,\]}])/g)];
      const { index, 0: digits } = pick(numbers);
      const other = pick([0, 1, roll(30), -roll(30), 1e6, "null", '"x"']);
      return { number, text: text.slice(0, index) + other + text.slice(index + digits.length) };
    });
    seen.add(lookAt(flightFile(texts, [records])));
  }
  expect([...seen].sort()).toEqual(["departs", "opens", "refused"]);
}, 600_000);

test("a replay that departs says where and how, and the ticks after it are as recorded", () => {
  const { runtime, first } = newGame();
  const recorder = startRecorder(runtime);
  tickFor(runtime, 10);
  first.set("distance", 5);
  tickFor(runtime, 10);
  const { sources, records } = partsOf(recorder.file());
  // As a port would record it whose LESS is at fault: the file's program now compares the distance with itself.
  const source = JSON.parse(sources[0].text);
  const { code } = source.programs.guard;
  const less = code.findIndex((operation, at) => at % 6 === 0 && operation === 6);
  code[less + 2] = code[less + 1];
  const run = opened(flightFile([{ number: 0, text: JSON.stringify(source) }], [records]));
  expect(run.departures.first).toEqual([
    { tick: 11, agent: "guard-1", text: expect.stringMatching(/came to .* in the replay, and .* in the game/) },
  ]);
  expect(reasonFor(run, "guard-1", 10, "chase").text).toMatch(/^This tick cannot be explained. The replay departs/);
  expect(reasonFor(run, "guard-1", 15, "chase").active).toBe(true);
});
