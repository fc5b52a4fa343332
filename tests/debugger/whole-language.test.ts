import { expect, test } from "vitest";
import { explainTick } from "../../debugger/index.ts";
import { decisionNodes } from "../../runtime/decisions.ts";
import { Runtime } from "../../runtime/index.ts";
import { suppliedNodes } from "../conformance/supplied-nodes.ts";
import { behaviour, compile, machine, node, parent, play, wait } from "../runtime/builders.ts";
import { applyStep, randomProject, randomSteps } from "../runtime/random-project.ts";

function why({ agent }, id, names) {
  const [explanation] = explainTick([agent], () => agent.tick(0.1), names);
  return explanation.reasons((element) => element.id === id)[0].text;
}

test("why not names those who hold a token's places", () => {
  const { runtime } = play(behaviour(node("turn", "token", { name: "melee", capacity: 2 }, wait("strike"))), {
    compile,
  });
  runtime.spawn("main");
  runtime.tick(0.1);
  expect(why({ agent: runtime.spawn("main") }, "turn", (id) => ["Ada", "Bo"][id - 1])).toContain(
    'both places of "melee" are taken, by Ada and Bo',
  );
});

test.each([
  [
    "rage",
    machine("root", [
      {
        id: "calm",
        do: { ...wait("swing"), committed: true },
        transitions: [{ id: "rage", when: "hurt", to: "calm" }],
      },
    ]),
  ],
  [
    "flee",
    parent("root", "reactive-selector", node("flee", "guard", { when: "hurt" }, wait("run")), {
      ...wait("swing"),
      committed: true,
    }),
  ],
])("why not %s names the committed element", (id, root) => {
  const game = play(behaviour(root, { hurt: false }), { compile });
  game.tick();
  game.agent.set("hurt", true);
  expect(why(game, id)).toMatch(/swing.* is committed/);
});

test("explaining any behaviour changes nothing, and every reason is a whole sentence", () => {
  for (let seed = 1; seed <= 25 * Number(process.env.SORTIE_FUZZ ?? 1); seed++) {
    const behaviours = randomProject(seed, { supplied: true, additions: true, depth: 3 });
    // A machine that goes round without end would take long.
    if (JSON.stringify(behaviours).includes("scxml")) continue;
    const [plain, explaining] = [undefined, compile].map((how) => {
      const runtime = new Runtime({
        behaviours,
        nodes: [...decisionNodes, ...suppliedNodes],
        compile: how,
        onReport() {},
      });
      for (let i = 0; i < 2; i++) runtime.spawn("main");
      return runtime;
    });
    for (const steps of randomSteps(seed, 8, 2)) {
      for (const runtime of [plain, explaining])
        for (const [at, step] of steps.entries()) applyStep(runtime.agents[at], step);
      plain.tick(0.1);
      const reasons = explainTick(explaining.agents, () => explaining.tick(0.1)).flatMap((each) => each.reasons());
      expect(
        reasons.filter(({ text }) => /undefined|: \.$|it \.$/.test(text)),
        `seed ${seed}`,
      ).toEqual([]);
    }
    expect(explaining.snapshot(), `seed ${seed}`).toEqual(plain.snapshot());
  }
});
