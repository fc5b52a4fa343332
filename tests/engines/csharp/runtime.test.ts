import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { WAYS } from "../../conformance/play-job.ts";
import { jobsOf } from "../../conformance/run-case.ts";
import { opened } from "../../recorder/flown.ts";
import { behaviour, machine, node, wait } from "../../runtime/builders.ts";
import { diceFor } from "../../runtime/random-project.ts";
import { briefJobs, jobFor } from "../random-jobs.ts";
import { hosts, programsFor, started } from "./hosts.ts";

const CASES = "tests/conformance/cases";

const caseCalled = (name) => JSON.parse(readFileSync(`${CASES}/${name}`, "utf8"));

const guard = (variables, ...more) =>
  behaviour(machine("root", [{ id: "watch", do: wait("stand") }, ...more]), variables);
const typeWith = (variables) => ({
  kind: "agent",
  name: "sniper",
  document: { format: "sortie.agent", version: 1, body: "walker", behaviour: "guard", variables },
});
const valuesOf = ({ save }, name) => save.agents.map(({ variables }) => variables[name].value);

describe.each(hosts)("on %s", (host) => {
  test("a tick allocates nothing, whether or not it is recorded", async () => {
    const measure = started(host, "allocation");
    for (const { seed, job } of briefJobs(60, 1, (seed) => jobFor(seed, "untraced")))
      expect(await measure({ ...job, records: seed % 3 === 0 || undefined }), `seed ${seed}`).toEqual([]);
    for (const name of readdirSync(CASES).filter((each) => /^world-|plan/.test(each))) {
      const given = caseCalled(name);
      // A level's formations are placed when they are first asked for.
      expect((await measure(jobsOf(given)[0])).length, name).toBe(
        /slot"/.test(JSON.stringify(given.behaviour)) ? 1 : 0,
      );
    }
  });

  test("recording changes nothing, and JavaScript replays every recorded tick as it ran", async () => {
    const play = started(host, "jobs");
    const worlds = readdirSync(CASES).flatMap((name) => (name.startsWith("world-") ? jobsOf(caseCalled(name))[1] : []));
    const random = Array.from(
      briefJobs(60, 101, (seed) => jobFor(seed, WAYS[seed % 3])),
      ({ job }) => job,
    );
    for (const [index, job] of [...worlds, ...random].entries()) {
      const { lines, recording } = await play({ ...job, records: {} });
      expect(lines, `job ${index}`).toEqual((await play(job)).lines);
      const { departures, agentTicks, flight } = opened(Buffer.from(recording, "base64"));
      expect([departures.first, agentTicks, flight.isWhole], `job ${index}`).toEqual([[], lines.length, true]);
    }
  });

  test("a full ring keeps the latest ticks, whole", async () => {
    const [{ job }] = briefJobs(1, 3, (seed) => jobFor(seed, "untraced"));
    const long = { ...job, script: { ...job.script, ticks: 1500 }, records: { megabytes: 0.01 } };
    const { departures, agentTicks } = opened(Buffer.from((await started(host, "jobs")(long)).recording, "base64"));
    expect([departures.first, agentTicks > 10 && agentTicks < 3000]).toEqual([[], true]);
  });

  test("every number in a save keeps its last bit", async () => {
    const { roll } = diceFor(1);
    const random = new Float64Array(Uint32Array.from({ length: 20_000 }, () => roll(2 ** 32)).buffer);
    const edges = [5e-324, 2.2250738585072014e-308, Number.MAX_VALUE, 2 ** 53, 2 ** 53 + 2, 1e21, 1e23, 0.1, 1 / 3];
    const numbers = [...random.filter(Number.isFinite), ...edges];
    expect(await started(host, "numbers")(numbers)).toEqual(numbers);
  });

  test("loading lists all that the game has not supplied", async () => {
    const root = node("fly", "seek", { target: { expr: "position" } });
    const { refused } = await started(
      host,
      "game",
    )({
      load: programsFor({ drone: behaviour(root, {}, { body: "drone" }) }),
    });
    expect(refused).toContain(
      '- the node "seek", used by drone\n- the sense "position" of the body "drone", used by drone',
    );
  });

  test("spawning lists what the game's world lacks", async () => {
    const walker = behaviour(node("go", "go-to"), {}, { body: "walker" });
    const { refused } = await started(host, "game")({ load: programsFor({ walker }), spawn: ["walker"] });
    expect(refused).toContain("- Locate\n- MoveTo\n- Player\n");
  });

  test("a reload keeps states, handles and the game's values, and passes on the designer's", async () => {
    const ask = started(host, "game");
    const load = programsFor({ guard: guard({ range: 10, ammo: 3 }) }, typeWith({ range: 40 }));
    await ask({ load, spawn: ["guard", "guard", "sniper"], set: "range", to: 7, ticks: 3 });
    const reload = programsFor({ guard: guard({ added: 1, range: 12 }, { id: "new" }) }, typeWith({ range: 50 }));
    const after = await ask({ reload });
    expect([after.log, valuesOf(after, "range"), valuesOf(after, "ammo")]).toEqual([
      ["reloaded guard,sniper"],
      [7, 12, 50],
      [3, 3, 3],
    ]);
    expect(after.save.agents[0].elements.stand.active).toBe(true);
    const set = await ask({ set: "range", to: 8 });
    expect([valuesOf(set, "range"), valuesOf(set, "added")[0]]).toEqual([[8, 12, 50], 1]);

    const { refused } = await ask({ reload: programsFor({ guard: guard({ range: "far" }) }) });
    expect(refused).toContain('The game knows "range" as a number');
    expect((await ask({})).save).toEqual(set.save);
  });
});
