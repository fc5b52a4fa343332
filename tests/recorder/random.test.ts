import { expect, test } from "vitest";
import { compileOnce } from "../../compiler/cache.ts";
import { explainTick } from "../../debugger/index.ts";
import { Runtime } from "../../runtime/index.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { library } from "../conformance/library.ts";
import { applyStep, diceFor, randomProject, randomSteps } from "../runtime/random-project.ts";
import { opened } from "./flown.ts";

const SEEDS = 8 * Number(process.env.SORTIE_FUZZ ?? 1);
const [TICKS, AGENTS] = [30, 3];

const projectOf = (seed) => randomProject(seed, { supplied: true, additions: true, depth: 3 });

function gameOf(seed, compile = undefined) {
  const locate = (id, position) => Boolean(Object.assign(position, { x: id, y: 2 * id }));
  const runtime = new Runtime({
    ...library,
    behaviours: projectOf(seed),
    compile,
    locate,
    onReport() {},
  });
  for (let id = 1; id <= AGENTS; id++) runtime.spawn("main", { body: id });
  return runtime;
}

/** Agents that answer each other's events can double them on every tick. */
const isFlooded = (game) => game.snapshot().agents.some(({ events }) => events.length > 100);

test("a random behaviour replays with no departure, and gives the reasons that the game itself would have", () => {
  let compared = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    // A machine that goes round without end would take long.
    if (JSON.stringify(projectOf(seed)).includes("scxml")) continue;
    const game = gameOf(seed);
    const twin = gameOf(seed, (name, behaviours, catalogue) => compileOnce(name, behaviours, catalogue, true));
    // The third is not recorded, but sends and shares as the others do.
    const recorder = startRecorder(game, { most: 2 });
    const steps = randomSteps(seed, TICKS, AGENTS);
    const { roll } = diceFor(seed);
    const truth = [];
    for (let tick = 0; tick < TICKS && !isFlooded(game); tick++) {
      const isReset = roll(20) === 0;
      for (const runtime of [game, twin]) {
        for (const [place, step] of steps[tick].entries()) applyStep(runtime.agent(place + 1), step);
        if (isReset) runtime.agent(2).reset();
      }
      game.tick(0.1);
      const [explanation] = explainTick(
        [twin.agent(2)],
        () => twin.tick(0.1),
        (id) => `main-${id}`,
      );
      truth.push(explanation.reasons());
    }
    expect(game.snapshot(), `seed ${seed}`).toEqual(twin.snapshot());
    const run = opened(recorder.file());
    expect(run.departures.first, `seed ${seed}`).toEqual([]);
    expect(run.agentTicks).toBe(2 * truth.length);
    for (const [tick, reasons] of truth.entries()) {
      for (const { behaviour, id, text, active } of run.inquiry.why("main-2", 6 * tick)) {
        const same = reasons.filter((reason) => reason.behaviour === behaviour && reason.id === id);
        const where = `seed ${seed}, tick ${tick}, ${id}`;
        expect(active, where).toBe(same.some((reason) => reason.active));
        // What the game never asked cannot be known.
        if (text.includes("was not tested")) continue;
        compared++;
        const plain = (words) => words.replace(/entity (\d+)/g, "main-$1");
        expect(
          same.map((reason) => plain(reason.text)),
          where,
        ).toContain(plain(text));
      }
    }
  }
  expect(compared).toBeGreaterThan(1000);
}, 600_000);
