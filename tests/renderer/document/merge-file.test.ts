import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileFromDocument } from "../../../renderer/model/document/files.ts";
import { mergeFile } from "../../../renderer/model/document/merge-file.ts";
import { readProjectFile } from "../../../schemas/files/read.ts";
import { kindOfPath } from "../../../schemas/formats/kinds.ts";
import { Elements } from "../../../schemas/merge/elements.ts";

const paths = readdirSync("samples", { recursive: true }).filter(
  (path) => kindOfPath(path) && !/node_modules/.test(path),
);

/** Gives a note to every second element, from the first or the second, or to all. */
function noted({ path, kind, document }, ...remainders) {
  const copy = structuredClone(document);
  for (const [at, element] of [copy, ...new Elements(copy).byId.values()].entries())
    if (remainders.includes(at % 2)) element.note = `note ${at}`;
  return fileFromDocument(path, kind, copy);
}

test("in every sample's files, edits to alternate elements merge and change nothing else", () => {
  expect(paths.length).toBeGreaterThan(50);
  for (const path of paths) {
    const base = readProjectFile(path, readFileSync(`samples/${path}`, "utf8"));
    const { clashes, mine } = mergeFile(base, noted(base, 0), noted(base, 1));
    expect([clashes, mine.text], path).toEqual([[], noted(base, 0, 1).text]);
  }
});
