import { expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { bodiesFor, runsOn } from "../../schemas/catalogue/specs.ts";
import { behaviour } from "../runtime/builders.ts";
import { problemsIn } from "../schemas/problems.ts";
import { EXAMPLE_VARIABLES, examples, nodeReference } from "./node-reference.ts";

test("docs/nodes.md is up to date: `npm run docs` writes it", async () => {
  await expect(nodeReference()).toMatchFileSnapshot("../../docs/nodes.md");
});

test("the examples that come from no sample are free of errors", () => {
  for (const [type, { node, link }] of examples()) {
    if (link) continue;
    const body = bodiesFor(standardCatalogue.nodes.get(type), standardCatalogue)?.[0];
    const problems = problemsIn({ "a.behaviour.json": behaviour(node, EXAMPLE_VARIABLES, { body }) });
    expect(
      problems.filter((problem) => problem.startsWith("error")),
      type,
    ).toEqual([]);
  }
});

test("no two nodes that one body can run have the same label", () => {
  for (const body of standardCatalogue.bodies.keys()) {
    const labels = [...standardCatalogue.nodes.values()]
      .filter((spec) => runsOn(spec, body, standardCatalogue))
      .map(({ label }) => label);
    expect(
      labels.filter((label, at) => labels.indexOf(label) < at),
      body,
    ).toEqual([]);
  }
});
