import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { loadPrograms } from "../../../runtime/programs.ts";
import { behaviour, machine, node, parent, set } from "../../runtime/builders.ts";
import { hasTools, run } from "../tools.ts";
import { CPP_TOOLS, cppLibrary } from "./build.ts";
import { projectOf, scratchFolder } from "./projects.ts";

const FLAGS =
  "-std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Werror -Iengines/cpp/include".split(" ");

/** As Unreal and Windows define them, once the standard library has been included. */
const ENGINE_MACROS = [
  ...[
    "algorithm",
    "atomic",
    "cmath",
    "deque",
    "functional",
    "map",
    "memory",
    "optional",
    "set",
    "string",
    "unordered_map",
  ].map((header) => `#include <${header}>`),
  ...["check(...)", "checkf(...)", "verify(...)", "ensure(...)", "min(a, b)", "max(a, b)", "TEXT(a)"].map(
    (macro) => `#define ${macro} @`,
  ),
  ...["near", "far", "small", "interface", "PI", "IN", "OUT", "ERROR", "DELETE"].map((macro) => `#define ${macro} @`),
].join("\n");

function exportTo(folder, project) {
  for (const { path, text } of exportedFiles(project)) writeFileSync(join(folder, path), text);
  return readFileSync(join(folder, "bindings.h"), "utf8");
}

/** Builds and runs it beside the export, and gives what it prints. */
function play(folder, source) {
  writeFileSync(join(folder, "game.cpp"), source);
  run("g++", [...FLAGS, "-Iengines/cpp/tests", join(folder, "game.cpp"), cppLibrary(), "-o", join(folder, "game")]);
  return run(join(folder, "game"), [], { cwd: folder });
}

const catalogue = {
  nodes: [
    {
      type: "shoot",
      params: {
        spread: { type: "number" },
        at: { type: "entity", optional: true },
        style: { type: "choice", choices: ["low"], default: "low" },
      },
    },
    { type: "is-ready", kind: "condition" },
    { type: "twice", kind: "decorator" },
  ],
  senses: { mood: { type: "text" } },
  queries: { ahead: { params: { of: { type: "point" } }, result: "point" } },
};

const steps = [
  node("ready", "is-ready"),
  node("fire", "shoot", { spread: { expr: "random(0, 1)" } }),
  set("look", "aim", "ahead(aim)"),
  set("feel", "last", "mood"),
];
const guard = behaviour(
  machine("root", [
    { id: "idle", transitions: [{ id: "wake", to: "fight", on: "alarm" }] },
    { id: "fight", do: parent("again", "twice", parent("all", "sequence", ...steps)) },
  ]),
  { health: 100, isAngry: false, aim: [1, 2], last: "", seen: { type: "list" } },
);

const GAME = `#include "bindings.h"
#include "read_file.h"
#include <cstdio>
using namespace sortie;
using namespace sortie::project;
struct Mine : Handlers {
  Status shoot(const Call&, const ShootParams& params) override { std::printf("%d %s ", params.at.has_value(), params.style.data()); return Status::success; }
  bool isReady(const Call&) override { return true; }
  std::string mood(const Agent&) override { return "grim"; }
  Point ahead(const Call&, const AheadParams& params) override { return {params.of.x + 1, params.of.y}; }
  NodeDefinition twice() override { NodeDefinition node; node.tick = [](Tick& run, const Node& own) { run.tick(*own.children[0]); return run.tick(*own.children[0]); }; return node; }
};
int main() {
  Mine mine;
  Runtime runtime;
  if (!runtime.load(readFile("programs.txt"), gameWith(mine))) return 1;
  const Agent agent = *runtime.add(behaviours::guard);
  agent.set(variables::guard::health, 5);
  agent.set(variables::guard::isAngry, true);
  agent.set(variables::guard::seen, Value::list({1, 2}));
  runtime.tick(1);
  agent.send(events::alarm);
  runtime.tick(1);
  std::printf("%g %s %.0f", agent.get(variables::guard::aim).x, agent.get(variables::guard::last).c_str(), (*Value::fromJson(*runtime.save()))["agents"][0]["random"].asNumber());
}`;

describe.skipIf(!hasTools(CPP_TOOLS))("the C++ bindings", () => {
  const project = projectOf({ catalogue: { game: catalogue }, behaviour: { guard } });

  test("run a game, which draws the random numbers that a JavaScript one does", () => {
    const folder = scratchFolder();
    exportTo(folder, project);

    const twice = {
      type: "twice",
      params: {},
      tick: (run, { children }) => run.tick(children[0]) && run.tick(children[0]),
    };
    const twin = loadPrograms(readFileSync(join(folder, "programs.txt"), "utf8"), {
      ...{ actions: { shoot: () => "success" }, conditions: { "is-ready": () => true }, nodes: [twice] },
      ...{ senses: { mood: () => "" }, queries: { ahead: () => [0, 0] } },
    });
    const agent = twin.add("guard");
    twin.tick(1);
    agent.send("alarm");
    twin.tick(1);
    expect(play(folder, GAME)).toBe(`0 low 0 low 3 grim ${twin.snapshot().agents[0].random}`);
  });

  test.each([
    ["a missing action", /^ {2}Status shoot.*$/m, "", /abstract/],
    ["a missing sense", /^ {2}std::string mood.*$/m, "", /abstract/],
    ["a misspelt variable", "guard::health", "guard::helth", /helth/],
    ["a misspelt event", "events::alarm", "events::alram", /alram/],
    ["a misspelt parameter", "params.style", "params.stlye", /stlye/],
    ["a value of another type", "isAngry, true", 'isAngry, "yes"', /no matching function/],
  ])("do not compile with %s", (_what, right, wrong, error) => {
    const folder = scratchFolder();
    exportTo(folder, project);
    writeFileSync(join(folder, "game.cpp"), GAME.replace(right, wrong));
    const { status, stderr } = spawnSync(
      "g++",
      [...FLAGS, "-Iengines/cpp/tests", "-fsyntax-only", join(folder, "game.cpp")],
      { encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(error)]);
  });

  test("keep any name as text, beside an engine's macros", () => {
    const names = [
      ...[
        "class",
        "delete",
        "check",
        "min",
        "near",
        "errno",
        "NULL",
        "PI",
        "std",
        "sortie",
        "call",
        "game",
        "handlers",
        "Handlers",
      ],
      ...[
        "has-ammo",
        "has ammo",
        "hasAmmo",
        "enter class",
        "2nd",
        "größe",
        "敵",
        "😀",
        "__x",
        "a??/",
        'q"\\',
        "*/ //",
        "line\nbreak",
        "nul\0end",
      ],
    ];
    const params = Object.fromEntries(names.map((name) => [name, { type: "number", default: 1 }]));
    const byName = (held) => Object.fromEntries(names.map((name) => [name, held]));
    const main = behaviour(node("root", "class"), byName(0));
    const game = { nodes: names.map((type) => ({ type, params })), events: byName({}) };
    const folder = scratchFolder();
    const header = exportTo(folder, projectOf({ catalogue: { game }, behaviour: { std: main, "2 new": main } }));
    const declared = (pattern) => Array.from(header.matchAll(pattern), ([, ...parts]) => parts);
    const variables = declared(/VariableName<double> (\w+)/g).slice(-names.length);
    const overrides = declared(/virtual (::sortie::Status .*) = 0;/g).map(
      ([start]) => `${start.replace("& call", "&")} override { return {}; }`,
    );
    const printed = play(
      folder,
      `#include "read_file.h"\n${ENGINE_MACROS}\n#include "bindings.h"
      namespace sortie::project { struct Mine : Handlers { ${overrides.join("\n")} }; }
      int main() {
        sortie::project::Mine mine;
        sortie::Runtime runtime;
        if (!runtime.load(readFile("programs.txt"), gameWith(mine))) return 1;
        const sortie::Agent agent = *runtime.add(sortie::project::behaviours::std);
        sortie::Value taken;
        for (const auto& each : {${variables.map(([name]) => `sortie::project::variables::std::${name}`)}}) if (agent.set(each, 1)) taken.push(each.name);
        std::puts(taken.toJson().c_str());
      }`,
    );
    expect(header).toMatch(/^[ -~\n]*$/);
    expect(JSON.parse(printed).sort()).toEqual(names.toSorted());
  });

  test("the library's two units hold all its sources, and compile as one beside an engine's macros", () => {
    const units = ["sortie_runtime.cpp", "sortie_tools.cpp"]
      .map((name) => readFileSync(join("engines/cpp", name), "utf8"))
      .join("");
    const sources = readdirSync("engines/cpp/src", { recursive: true }).filter((name) => name.endsWith(".cpp"));
    expect(sources.filter((name) => !units.includes(`"src/${name}"`))).toEqual([]);
    run("g++", [...FLAGS, "-std=c++20", "-Iengines/cpp", "-fsyntax-only", "-xc++", "-"], {
      input: `${ENGINE_MACROS}\n${units}`,
    });
  });
});
