import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { checkLoneFile } from "../../schemas/checks/check-project.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { traceBehaviour } from "../../simulator/game/trace.ts";

const folder = new URL("./cases/", import.meta.url);
const withSortedStates = (line) => ({ ...line, states: line.states.toSorted() });

test.each(readdirSync(folder))("%s", (name) => {
  const { behaviour, script, expect: expected } = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const file = readProjectFile("case.behaviour.json", JSON.stringify(behaviour));
  expect(checkLoneFile(file, standardCatalogue).filter(({ severity }) => severity === "error")).toEqual([]);

  const lines = [
    ...traceBehaviour({ behaviour: new Map([["case", behaviour]]), catalogue: new Map() }, "case", script),
  ];
  expect(lines.map(withSortedStates)).toEqual(expected.map(withSortedStates));
});
