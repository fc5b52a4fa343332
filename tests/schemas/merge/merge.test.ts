import { expect, test } from "vitest";
import { mergeDocuments } from "../../../schemas/merge/merge.ts";
import { freeIdsForMyAdditions, mayReferTo, withNewIds } from "../../../schemas/merge/renumber.ts";

const node = (id, ...children) => ({ id, ...(children.length > 0 && { children }) });
const noted = (id, note = "edited") => ({ id, note });
const [a, b, c, x, y] = ["a", "b", "c", "x", "y"].map((id) => node(id));
const [p, q] = [
  { name: "P", state: "p" },
  { name: "Q", state: "q" },
];
const checks = (...list) => ({ checks: list });
const cast = (id, count = 2) => ({ format: "sortie.scenario", agents: [{ id, count }] });
const using = (name, value) => ({
  format: "sortie.behaviour",
  variables: { [name]: { default: value } },
  root: { id: "root", when: `${name} < 3` },
});
const cards = (positions) => ({ ...tree(...Object.keys(positions).map((id) => node(id))), editor: { positions } });
const tree = (...children) => ({ root: node("root", ...children) });

test.each([
  ["edits to different elements", tree(a, b), tree(noted("a"), b), tree(a, noted("b")), tree(noted("a"), noted("b"))],
  ["additions in different places", tree(a, b), tree(x, a, b), tree(a, b, y), tree(x, a, b, y)],
  ["a deletion and an addition", tree(a), tree(), tree(a, x), tree(x)],
  ["a reordering and an edit", tree(a, b, c), tree(c, a, b), tree(a, b, noted("c")), tree(noted("c"), a, b)],
  ["a move and an edit", tree(a, b), tree(node("a", b)), tree(a, noted("b")), tree(node("a", noted("b")))],
  ["a wrapper and an edit", { do: a }, { do: node("x", a) }, { do: noted("a") }, { do: node("x", noted("a")) }],
  ["the first entries of a collection", {}, { limits: { a: 1 } }, { limits: { b: 2 } }, { limits: { a: 1, b: 2 } }],
  [
    "the last entry's removal and an addition",
    { limits: { a: 1 } },
    {},
    { limits: { a: 1, b: 2 } },
    { limits: { b: 2 } },
  ],
  [
    "the first nodes of a background",
    {},
    { background: [a] },
    { background: [b] },
    { background: expect.arrayContaining([a, b]) },
  ],
  ["the game's first senses", {}, { senses: { a: {} } }, { senses: { b: {} } }, { senses: { a: {}, b: {} } }],
  ["cells of one row", { rows: [".."] }, { rows: ["#."] }, { rows: [".#"] }, { rows: ["##"] }],
  ["neighbouring items", { on: ["a", "b"] }, { on: ["x", "b"] }, { on: ["a", "y"] }, { on: ["x", "y"] }],
  [
    "two fields of an item with no id",
    { script: [{ at: 1, damage: 1 }] },
    { script: [{ at: 2, damage: 1 }] },
    { script: [{ at: 1, damage: 9 }] },
    { script: [{ at: 2, damage: 9 }] },
  ],
  [
    "a check's removal and an edit of the next",
    checks(p, q),
    checks(q),
    checks(p, { ...q, from: 1, until: 2 }),
    checks({ ...q, from: 1, until: 2 }),
  ],
  [
    "a new check and an edit of the last",
    checks(p),
    checks(p, q),
    checks({ ...p, name: "R" }),
    checks({ ...p, name: "R" }, q),
  ],
  [
    "an agent's new name and its new checks",
    cast("guard"),
    cast("watch"),
    { ...cast("guard", 5), ...checks({ ...p, agent: "guard-4" }) },
    { ...cast("watch", 5), ...checks({ ...p, agent: "watch-4" }) },
  ],
  [
    "a variable's new name and its new value",
    using("range", 1),
    using("reach", 1),
    using("range", 2),
    using("reach", 2),
  ],
  [
    "a card's removal and its move",
    cards({ a: [0, 0], b: [0, 0] }),
    cards({ b: [0, 0] }),
    cards({ a: [5, 5], b: [0, 0] }),
    cards({ b: [0, 0] }),
  ],
  ["neighbouring rows", { rows: ["..", ".."] }, { rows: ["#.", ".."] }, { rows: ["..", ".#"] }, { rows: ["#.", ".#"] }],
  [
    "a key named __proto__",
    {},
    JSON.parse('{"variables":{"__proto__":1}}'),
    { variables: { a: 2 } },
    JSON.parse('{"variables":{"__proto__":1,"a":2}}'),
  ],
])("%s merge, whichever side made which", (_name, base, one, other, document) => {
  expect(mergeDocuments({ base, mine: one, theirs: other }, "mine")).toEqual({ document, clashes: [] });
  expect(mergeDocuments({ base, mine: other, theirs: one }, "mine")).toEqual({ document, clashes: [] });
});

test("a card that I added moves off one that the other side added there", () => {
  const [base, mine, theirs] = [{}, { x: [0, 0] }, { y: [0, 0] }].map((added) => cards({ a: [0, 150], ...added }));
  const { positions } = mergeDocuments({ base, mine, theirs }, "mine").document.editor;
  expect(positions).toEqual({ a: [0, 150], x: [0, 360], y: [0, 0] });
});

test("a new variable is not taken for a deleted one that was declared alike", () => {
  const mine = { ...using("reach", 1), root: { id: "root" } };
  const { clashes } = mergeDocuments({ base: using("range", 1), mine, theirs: using("range", 2) }, "mine");
  expect(clashes.map(({ place }) => place)).toEqual([["variables", "range"]]);
});

test("two additions to the end of a list are both kept", () => {
  expect(mergeDocuments({ base: tree(a), mine: tree(a, x), theirs: tree(a, y) }, "mine").document).toEqual(
    tree(a, x, y),
  );
  const versions = { base: {}, mine: { script: [{ at: 1 }] }, theirs: { script: [{ at: 2 }] } };
  expect(mergeDocuments(versions, "mine").document.script).toHaveLength(2);
});

test.each([
  ["one field", tree(a), tree(noted("a", "mine")), tree(noted("a", "theirs")), ["a", "note"]],
  ["an edit inside what was deleted", tree(node("a", b, c), x), tree(node("a", noted("b"), c), x), tree(x), ["a"]],
  ["a move of what was deleted", tree(a, b), tree(node("a", b)), tree(a), ["b"]],
  ["two orders", tree(a, b, c), tree(b, a, c), tree(a, c, b), ["root", "children", "order"]],
  ["two halves of a point", { at: [0, 0] }, { at: [1, 0] }, { at: [0, 1] }, ["at"]],
  ["painting a grid that was resized", { rows: [".", "."] }, { rows: [".", ".", "."] }, { rows: ["#", "."] }, ["rows"]],
  ["two names for an agent", cast("guard"), cast("watch"), cast("scout"), ["guard", "name"]],
  ["one field of a check", checks(p), checks({ ...p, from: 1 }), checks({ ...p, from: 2 }), ["checks", "P", "from"]],
  ["an edit of a removed check", checks(p, q), checks({ ...p, from: 1 }, q), checks(q), ["checks"]],
  ["two rewritings of a check", checks(p), checks(q), checks({ name: "R", state: "r" }), ["checks"]],
  ["two replacements", { do: a }, { do: x }, { do: y }, ["do"]],
])("%s is a clash, which either side can win", (_name, base, mine, theirs, place) => {
  for (const [side, document] of Object.entries({ mine, theirs })) {
    const merged = mergeDocuments({ base, mine, theirs }, side);
    expect([merged.document, merged.clashes.map((clash) => clash.place)]).toEqual([document, [place]]);
  }
});

test.each([
  ["each inside the other", tree(a, b), tree(node("a", b)), tree(node("b", a))],
  ["one thing to two places", tree(a, b, c), tree(node("a", c), b), tree(a, node("b", c))],
])("moving %s cannot be merged", (_name, base, mine, theirs) => {
  expect(mergeDocuments({ base, mine, theirs }, "mine")).toBeUndefined();
});

test.each([
  [{}, ["wall-2", "wall-1"], 0],
  [{ opens: "wall-1" }, ["wall-1"], 1],
])("of two new elements with one id, mine is renumbered unless it is referred to (%j)", (fields, ids, clashes) => {
  const mine = { objects: [noted("wall-1", "mine")], ...fields };
  const versions = { base: {}, mine, theirs: { objects: [noted("wall-1", "theirs")] } };
  const newIds = freeIdsForMyAdditions(versions, (id) => mayReferTo(mine, id));
  const merged = mergeDocuments({ ...versions, mine: withNewIds(mine, newIds) }, "mine");
  expect([merged.document.objects.map(({ id }) => id), merged.clashes.length]).toEqual([ids, clashes]);
});

test("a query's parameters are not merged into an order that neither side gave them", () => {
  const query = (params) => ({ queries: { near: { params } } });
  const versions = { base: query({ a: 1, b: 1 }), mine: query({ c: 1, b: 1 }), theirs: query({ a: 1, b: 2 }) };
  const { document, clashes } = mergeDocuments(versions, "mine");
  expect([Object.keys(document.queries.near.params), clashes.length]).toEqual([["c", "b"], 1]);
});
