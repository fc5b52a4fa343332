import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogueWith } from "../../compiler/catalogue.ts";
import { compile } from "../../compiler/compile.ts";
import { disassemble } from "../../compiler/disassemble.ts";
import { exportedFiles } from "../../host/export/export-project.ts";
import { loadPrograms } from "../../runtime/programs.ts";
import { readProgramFile, writeProgramFile } from "../../schemas/program/program-file.ts";
import { assembleProject } from "../../schemas/project.ts";
import { behaviour, parent, set, wait } from "./builders.ts";

const document = behaviour(parent("root", "sequence", set("say", "word", "'grüß 100%'"), wait("rest", 0.1)), {
  word: "",
});
const exported = () =>
  exportedFiles(assembleProject([{ kind: "behaviour", name: "main", document: structuredClone(document) }]));
const { text } = exported().find(({ path }) => path === "programs.txt");

test("an export's programs are the same bytes each time, in ASCII", () => {
  expect(exported().map((file) => file.text)).toContain(text);
  expect(text).toMatch(/^sortie\.programs 1 \d+\n[ -~\n]+$/);
});

test.each([text, `\uFEFF${text.replaceAll("\n", "\r\n")}`])(
  "they run, however version control has saved them: %#",
  (saved) => {
    const agent = loadPrograms(saved).add("main");
    expect([agent.tick(0.1), agent.tick(0.1), agent.get("word")]).toEqual(["running", "success", "grüß 100%"]);
  },
);

test("programs that are cut off, newer or unsound are refused", () => {
  const unsound = readProgramFile(text);
  unsound.programs.main.code[4] = 9999;
  expect(() => loadPrograms(text.slice(0, -40))).toThrow("damaged or cut off");
  expect(() => loadPrograms(text.replace(" 1 ", " 2 "))).toThrow("version 2");
  expect(() => loadPrograms(writeProgramFile(unsound))).toThrow("damaged, at instruction 0");
});

test("the VM is under 600 lines", () => {
  const source = readdirSync("runtime/vm").map((name) => readFileSync(`runtime/vm/${name}`, "utf8"));
  expect(source.join("").split("\n").length).toBeLessThan(600);
});

test("the example in docs/architecture.md compiles to what that page shows", () => {
  const page = readFileSync("docs/architecture.md", "utf8");
  const [, json, listing] = page.match(/```json\n(.*?)```.*?```text\n(.*?)```/s);
  const { program } = compile("sentry", new Map([["sentry", JSON.parse(json)]]), catalogueWith([], [], []));
  expect(disassemble(program).slice(0, listing.length)).toBe(listing);
});
