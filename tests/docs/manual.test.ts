import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { useSortie } from "../host/cli/cli.ts";
import { printedUrl } from "../host/printed-url.ts";
import { read, scratch } from "../host/scratch.ts";
import { problemsIn } from "../schemas/problems.ts";
import { csvOf, eightRows } from "../simulator/car/circuits.ts";

// The manual's TypeScript is compiled and run in tests/package.

const sortie = useSortie();
const PAGES = [
  "README.md",
  "runtime/README.md",
  "samples/shooter/README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const blocksOf = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), ([, text]) => text);
const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.trim().split("\n"))
    .map((line) => line.replace(/\s+#.*/, "").split(" "));

/** The reader's own files, which the commands name. */
const INPUTS = {
  "patrol.xml":
    '<root BTCPP_format="4"><BehaviorTree ID="Patrol"><Sequence><Walk/><Look/></Sequence></BehaviorTree></root>',
  "circuit.csv": csvOf(eightRows()),
  "world.ldtk": read("tests/fixtures/maps/other-values.ldtk"),
  "arena.map": "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
  "arena.map.scen": "version 1\n0\tarena.map\t3\t2\t0\t0\t2\t0\t4\n",
};

test.each(PAGES.filter((page) => commandsOf(page).length > 0))("the commands of %s work", async (page) => {
  const folder = scratch(INPUTS);
  const { scripts } = JSON.parse(read("package.json"));
  for (const [program, ...given] of commandsOf(page)) {
    const args = given.map((each) => each.replace("path/to/guard", join(process.cwd(), "docs/examples/guard")));
    if (program === "npm")
      expect(["install", ...Object.keys(scripts)]).toContain(args[0] === "run" ? args[1] : args[0]);
    else if (program === "sortie" && args[0] === "open") {
      const env = { ...process.env, SORTIE_CONFIG_DIR: join(folder, ".config") };
      const server = spawn(process.execPath, [sortie.file, ...args, "--no-window"], { cwd: folder, env });
      await expect(printedUrl(server)).resolves.toContain("127.0.0.1");
      await (server.kill() && once(server, "exit"));
    } else expect({ program, args, ...sortie(folder, ...args) }).toMatchObject({ program: "sortie", status: 0 });
  }
});

test("every JSON example parses, and whole behaviours have no problems", () => {
  const examples = PAGES.flatMap((page) => blocksOf(page, "json")).map((text) => JSON.parse(text));
  const behaviours = examples.filter(({ format }) => format === "sortie.behaviour");
  expect(behaviours.length).toBeGreaterThan(0);
  for (const behaviour of behaviours) expect(problemsIn({ "example.behaviour.json": behaviour })).toEqual([]);
});

/** A C++ lambda looks like a link. */
const withoutCode = (page) => read(page).replace(/^```.*?^```/gms, "");

test("every link leads to a file, and to a heading in it", () => {
  const anchorsOf = (page) =>
    Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    Array.from(withoutCode(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
