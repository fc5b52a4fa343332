import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkedProject } from "../../../host/cli/inputs.ts";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { scratch } from "../../host/scratch.ts";
import { behaviour, machine, node, parent } from "../../runtime/builders.ts";
import { run } from "../tools.ts";
import { assemblyOf, dotnet } from "./build.ts";
import { hosts } from "./hosts.ts";

const ODD_NAMES = [
  ...[
    "class",
    "Agent",
    "toString",
    "value",
    "body",
    "call",
    "hit points",
    "hit-points",
    "hitPoints",
    "2nd",
    "größe",
    "敵",
  ],
  ...["💥", 'say "hi" \\', "line\nbreak\u2028", "*/ // <b>", "\u202eevil", "ßtraße", "İ", "ǰ", "Events", "GuardAgent"],
];

const byName = (make) => Object.fromEntries(ODD_NAMES.map((name) => [name, make(name)]));
const catalogue = (fields) => ({
  kind: "catalogue",
  name: "game",
  document: { format: "sortie.catalogue", ...fields },
});
const exportOf = (...files) => exportedFiles(assembleProject(files), "csharp");

const SWING_PARAMS = {
  for: { type: "number", unit: "s", default: 0.5 },
  at: { type: "point", optional: true },
  side: { type: "choice", choices: ["left", "right"], default: "left" },
  into: { type: "variable" },
};

const guardExport = (params) =>
  exportOf(
    {
      kind: "behaviour",
      name: "guard",
      document: behaviour(
        machine("root", [
          { id: "watch", transitions: [{ id: "go", to: "fight", on: "alarm", when: "cover(health, post) > ammo" }] },
          {
            id: "fight",
            do: parent("do", "sequence", node("see", "can-see"), node("hit", "swing", { into: "health" })),
          },
        ]),
        { health: 100, post: [1, 2], seen: { type: "list", of: "text" }, ...byName((name) => name) },
      ),
    },
    catalogue({
      nodes: [
        { type: "can-see", kind: "condition" },
        { type: "swing", params },
      ],
      senses: { ammo: { type: "number" } },
      queries: { cover: { params: { from: { type: "number" }, near: { type: "point" } }, result: "number" } },
    }),
  );

const [programs, bindings] = guardExport(SWING_PARAMS);

const odd = exportOf(
  ...ODD_NAMES.map((name) => ({ kind: "behaviour", name, document: behaviour(node("root", "succeed")) })),
  ...ODD_NAMES.map((name) => ({ kind: "agent", name, document: { body: "walker", behaviour: name } })),
  catalogue({
    nodes: ODD_NAMES.map((type) => ({ type, params: byName(() => ({ type: "entity", optional: true })) })),
    events: byName(() => ({})),
    cues: byName(() => ({})),
  }),
)[1];

const GAME = `using System;
using System.IO;
using System.Linq;
using Sortie;
using Sortie.Generated;

var runtime = new Game().Load(File.ReadAllText("programs.txt"));
var guard = GuardAgent.Spawn(runtime, "Bob");
guard.Health = 60;
guard.Seen.Add("thief");
guard.Send(Events.Alarm);
runtime.Advance(0.05);
Console.WriteLine($"{guard.Health} {guard.Ammo} {guard.Seen[0].Text} {guard.Agent.IsIn("fight")}");
// Each odd variable holds its own name, so this shows that each property reaches a variable of its own.
var texts = typeof(GuardAgent).GetProperties().Select(property => property.GetValue(guard)).OfType<string>();
Console.WriteLine(JsonValue.ListOf(texts.Select(text => (JsonValue)text)));

class Game : Handlers<string>
{
    protected override bool TestCanSee(string body, Call call) => true;
    protected override double SenseAmmo(string body, Agent agent) => 3;
    protected override double QueryCover(string body, Agent agent, CoverArgs asked) => asked.From - 58 + asked.Near.Y;
    protected override Status TickSwing(string body, Call call, SwingParams swing)
    {
        if (call.Elapsed == 0) Console.WriteLine($"{body} {swing.For} {swing.At == null} {swing.Side}");
        call.Agent.Set(swing.Into, 5);
        return Status.Running;
    }
}
`;

function build(files) {
  const folder = scratch({
    "Game.csproj": `<Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup>
        <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
        <OutputType>Exe</OutputType>
        <LangVersion>9.0</LangVersion>
        <Nullable>enable</Nullable>
        <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
        <InvariantGlobalization>true</InvariantGlobalization>
      </PropertyGroup>
      <ItemGroup><Reference Include="${join(dirname(assemblyOf("Tests")), "Sortie.dll")}" /></ItemGroup>
    </Project>`,
    [programs.path]: programs.text,
    [bindings.path]: bindings.text,
    ...files,
  });
  dotnet("build", ["--output", "out"], { cwd: folder });
  return folder;
}

describe.runIf(hosts.includes("dotnet"))("C# bindings", () => {
  test("run a game, and compile for every sample and whatever users call things", async () => {
    const others = [odd];
    for (const sample of readdirSync("samples").filter((name) =>
      readdirSync(`samples/${name}`).includes("sortie.json"),
    ))
      others.push(exportedFiles((await checkedProject(`samples/${sample}`)).project, "csharp")[1]);
    const apart = others.map(({ text }, at) => [
      `Other${at}.cs`,
      text.replace("Sortie.Generated", `Sortie.Other${at}`),
    ]);
    const folder = build({ "Game.cs": GAME, ...Object.fromEntries(apart) });
    const [swing, state, texts] = run("dotnet", ["out/Game.dll"], { cwd: folder }).split(/\r?\n/);
    expect([swing, state]).toEqual(["Bob 0.5 True left", "5 3 thief True"]);
    expect(JSON.parse(texts).sort()).toEqual(ODD_NAMES.toSorted());
  });

  test("do not compile without an action", () => {
    expect(() => build({ "Game.cs": GAME.replace("override Status TickSwing", "Status Swing") })).toThrow(
      /CS0534.*TickSwing/,
    );
  });

  test("do not compile once a parameter that the game reads is renamed", () => {
    const { for: until, ...others } = SWING_PARAMS;
    const [, renamed] = guardExport({ ...others, until });
    expect(() => build({ "Game.cs": GAME, [renamed.path]: renamed.text })).toThrow(/CS1061[^\n]*SwingParams[^\n]*For/);
  });

  test("do not compile with a misspelt variable or event, a wrong type, or a write to a sense", () => {
    const wrong =
      'guard.Helth = 1; guard.Send(Events.Alram); guard.Send("alarm"); guard.Health = "full"; guard.Ammo = 1;';
    expect(() => build({ "Game.cs": GAME.replace("guard.Health = 60;", wrong) })).toThrow(
      /^(?=.*CS1061[^\n]*Helth)(?=.*CS0117[^\n]*Alram)(?=.*CS1503)(?=.*CS0029)(?=.*CS0200)/s,
    );
  });
});
