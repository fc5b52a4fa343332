// Does as docs/cpp.md says, in an empty folder.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportFromDisk } from "../../../host/export/export-project.ts";
import { hasTools, run } from "../tools.ts";
import { CPP_TOOLS, cppBuild, cppLibrary } from "./build.ts";
import { replayed } from "./flights.ts";
import { scratchFolder } from "./projects.ts";

/** By file name, from the blocks that open with a language and a name. Blocks of one name are joined. */
function filesIn(page) {
  const files = {};
  for (const [, name, code] of readFileSync(page, "utf8").matchAll(/^```(?:cpp|cmake) (\S+)\n(.*?)^```/gms))
    files[name] = (files[name] ?? "") + code;
  return files;
}

test.skipIf(!hasTools(CPP_TOOLS))(
  "the guide's game builds against the installed package, and prints what the guide says",
  async () => {
    const folder = scratchFolder();
    const [installed, game, project] = ["installed", "game", "guard"].map((name) => join(folder, name));
    const files = filesIn("docs/cpp.md");
    cppLibrary();
    run("cmake", ["--install", cppBuild(), "--prefix", installed]);
    mkdirSync(game);
    for (const [name, code] of Object.entries(files)) writeFileSync(join(game, name), code);
    cpSync("docs/examples/guard", project, { recursive: true });
    const manifest = join(project, "sortie.json");
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), engine: "cpp" }));
    await exportFromDisk(project, join(game, "sortie"));

    run("cmake", ["-S", ".", "-B", "build", `-DCMAKE_PREFIX_PATH=${installed}`], { cwd: game });
    run("cmake", ["--build", "build"], { cwd: game });
    const promised = Array.from(
      files["game.cpp"].matchAll(/std::cout.*; \/\/ (.*)$/gm),
      ([, printed]) => `${printed}\n`,
    );
    expect(promised).toHaveLength(3);
    expect(run(join(game, "build", "game"), [], { cwd: game })).toBe(promised.join(""));
    expect(replayed(join(game, "bug.sortie-flight"))).toMatchObject({ agentTicks: 60, departures: [] });
    for (const name of Object.keys(files).filter((each) => each.endsWith(".cpp") && each !== "game.cpp"))
      run("g++", ["-std=c++17", "-fsyntax-only", `-I${installed}/include`, name], { cwd: game });
  },
);
