import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";
import { indexOf } from "../../../renderer/model/graph/scene/behaviour-index.ts";
import { walkBehaviour } from "../../../schemas/walk.ts";
import { largeTree } from "./large.ts";

const EDITS = {
  rename: (node) => Object.assign(node, { name: "Renamed" }),
  disable: (node) => Object.assign(node, { disabled: true }),
  add: (node) => node.children.unshift({ id: `new-${node.id}-${node.children.length}`, type: "fail" }),
  remove: (node) => node.children.shift(),
  reverse: (node) => node.children.reverse(),
  lift: (node, root) => root.children.push(...node.children.splice(0, 1)),
  repeatId: (node) => node.children.push({ id: "n40", type: "fail" }),
};

const placeOf = (visit) => visit && [visit.element, visit.path, visit.absent, visit.parent?.element.id];

test("after edits to a large behaviour, every id is found where a walk of all of it finds it", () => {
  const edit = fc.tuple(fc.constantFrom(...Object.values(EDITS)), fc.array(fc.nat(3), { maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
      let behaviour = largeTree(300);
      const ids = new Set(indexOf(behaviour).keys());
      for (const [change, way] of edits) {
        behaviour = produce(behaviour, ({ root }) => {
          change(
            way.reduce((node, at) => (node.children[at]?.children ? node.children[at] : node), root),
            root,
          );
        });
        const walked = new Map(
          walkBehaviour(behaviour.root)
            .toReversed()
            .map((visit) => [visit.element.id, visit]),
        );
        for (const id of walked.keys()) ids.add(id);
        const index = indexOf(behaviour);
        const wrong = [...ids].filter((id) => {
          const [found, expected] = [index.get(id), walked.get(id)].map(placeOf);
          return found?.[0] !== expected?.[0] || String(found) !== String(expected);
        });
        expect(wrong).toEqual([]);
      }
      const root = indexOf(behaviour).get("n0");
      expect([...indexOf(behaviour).values()][0]).toBe(root);
    }),
    { numRuns: 60 },
  );
});
