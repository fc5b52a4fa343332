import { describe, expect, test } from "vitest";
import { node, parent, wait } from "../builders.ts";
import { deciding, done, failing } from "./deciding.ts";

const times = (count, each) => Array.from({ length: count }, each);

describe("decide", () => {
  const tree = (params = {}, near = wait("fight")) =>
    node(
      "root",
      "decide",
      params,
      node("near", "way", { when: "range < 10" }, near),
      parent("far", "way", wait("watch")),
    );

  test("changes ways as the answer changes, and says why", () => {
    const { tick, running, why } = deciding(tree(), { range: 20 });
    tick();
    expect(running()).toBe("watch");
    expect(why("near")).toBe("“near” did not run: “root” passed it over: it needs range < 10, and it was 20.");
    tick({ range: 5 });
    expect(running()).toBe("fight");
    expect(why("far")).toBe("“far” was halted: “root” passed it over: “near” comes before it, and was true.");
  });

  test("keeps its way if told to", () => {
    const { tick, running } = deciding(tree({ recheck: false }), { range: 20 });
    tick();
    tick({ range: 5 });
    expect(running()).toBe("watch");
  });

  test("fails with its way, and tries no other", () => {
    const { tick, status } = deciding(tree({}, failing("miss")), { range: 5 });
    expect(tick()).toEqual(["root", "near", "miss"]);
    expect(status()).toBe("failure");
  });
});

describe("random-selector", () => {
  const weighted = (id, weight, child = done(`${id}!`)) => node(id, "weighted", { weight }, child);

  test("draws by weight", () => {
    const { tick } = deciding(parent("root", "random-selector", weighted("a", 3), done("b"), weighted("c", 0)));
    const drawn = times(2000, () => tick()[1]);
    expect(drawn.filter((id) => id === "a").length / 2000).toBeCloseTo(0.75, 1);
    expect(new Set(drawn)).toEqual(new Set(["a", "b"]));
  });

  test("tries each child once before it fails", () => {
    const { tick, status } = deciding(parent("root", "random-selector", ...["a", "b", "c"].map(failing)));
    for (let round = 0; round < 20; round++) expect(tick().toSorted()).toEqual(["a", "b", "c", "root"]);
    expect(status()).toBe("failure");
  });

  test.each([
    ["end at once", done],
    ["never end", wait],
  ])("holds its choice for the time, among children that %s", (_, child) => {
    const { tick, running } = deciding(node("root", "random-selector", { hold: 1 }, child("a"), child("b")));
    const seconds = times(30, () => new Set(times(10, () => tick().at(-1) ?? running())));
    expect(seconds.map(({ size }) => size)).toEqual(times(30, () => 1));
    expect(new Set(seconds.flatMap((each) => [...each])).size).toBe(2);
  });
});

test("random-sequence runs every child once, in every order", () => {
  const { tick } = deciding(parent("root", "random-sequence", ...["a", "b", "c"].map(done)));
  const orders = new Set(times(200, () => tick().slice(1).join("")));
  expect([...orders].toSorted()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
});

describe("utility-selector", () => {
  const bidding = (id, child = wait(`${id}!`)) => node(id, "option", { bid: { expr: id } }, child);

  test("inertia keeps the incumbent until it is clearly beaten", () => {
    const root = node("root", "utility-selector", { inertia: 0.2 }, bidding("a"), bidding("b"));
    const { tick, running, why } = deciding(root, { a: 0.5, b: 0.4 });
    tick();
    tick({ b: 0.65 });
    expect(running()).toBe("a!");
    expect(why("b")).toContain("it scored 0.65, and “a” 0.5, which is within the inertia of 0.2");
    tick({ b: 0.75 });
    expect(running()).toBe("b!");
  });

  test.each([
    [-5, 1],
    [10, 0.8],
    [20, 0.6],
    [60, 0.4],
    [500, 0.2],
  ])("a curve at %d gives %d", (input, score) => {
    const curve = [
      { x: 0, y: 1 },
      { x: 0.2, y: 0.6 },
      { x: 1, y: 0.2 },
    ];
    const considerations = [
      { input, curve },
      { input: 15, from: 20, to: 10 },
    ];
    const { tick, rows } = deciding(
      parent("root", "utility-selector", node("a", "option", { bid: 4, considerations }, wait("w"))),
    );
    tick();
    expect(rows("root")[0].value).toBeCloseTo(4 * score * 0.5);
  });

  test("leaves out an option that failed, and falls back on a plain child", () => {
    const root = node(
      "root",
      "utility-selector",
      { retry: 0.5 },
      bidding("a", failing("no")),
      bidding("b"),
      wait("idle"),
    );
    const { tick, running, why } = deciding(root, { a: 2, b: 1 });
    expect(tick()).toEqual(["root", "a", "no", "b", "b!"]);
    expect(tick({ b: 0 })).toEqual(["idle"]);
    expect(why("a")).toContain("it failed, and is left out for another 0.4 s");
    expect(times(4, () => tick()).flat()).toContain("a");
    expect(running()).toBe("idle");
  });

  test("ends even if every option fails with no retry time", () => {
    const { tick, status } = deciding(node("root", "utility-selector", { retry: 0 }, bidding("a", failing("no"))), {
      a: 1,
    });
    tick();
    expect(status()).toBe("failure");
  });

  test("takes bids from a blackboard that another agent writes", () => {
    const root = parent("root", "utility-selector", bidding("calm"), bidding("alarm"));
    const { tick, running, runtime } = deciding(root, { calm: 1, alarm: { type: "number", scope: "team" } });
    tick();
    runtime.spawn("main").set("alarm", 2);
    tick();
    expect(running()).toBe("alarm!");
  });
});
