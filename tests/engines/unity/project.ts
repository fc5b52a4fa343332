// A Unity project in an empty folder, compiled as Unity would: one assembly for each definition, against the stand-in.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { read, writeFiles } from "../../host/scratch.ts";
import { dotnet } from "../csharp/build.ts";
import { exportInto, scriptsOf } from "../guides.ts";
import { drills } from "./drills.ts";

export const PACKAGE = "engines/csharp/Sortie";

function addAssembly(folder, name, { sources, references = [], properties = "" }) {
  const items = [
    ...sources.map((path) => `<Compile Include="${resolve(folder, path)}/**/*.cs" />`),
    ...references.map((other) => `<ProjectReference Include="../${other}/${other}.csproj" />`),
  ];
  const project = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>netstandard2.1</TargetFramework><LangVersion>9.0</LangVersion><NuGetAudit>false</NuGetAudit>
    <RunAnalyzers>false</RunAnalyzers><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <!-- As in Unity, which assigns serialised fields itself. --><NoWarn>CS0649</NoWarn>
    <DisableTransitiveProjectReferences>true</DisableTransitiveProjectReferences>${properties}
  </PropertyGroup>
  <ItemGroup>${items.join("")}</ItemGroup>
</Project>`;
  writeFiles(folder, { [`Library/${name}/${name}.csproj`]: project });
}

/** Gives the assembly that plays the checks. */
export async function buildProject(folder) {
  const installed = join(folder, "Packages/com.sortie.runtime");
  cpSync(PACKAGE, installed, { recursive: true });
  writeFiles(join(folder, "Assets"), scriptsOf("docs/unity.md"));
  await exportInto(join(folder, "Assets/Sortie"), "samples/stealth");
  writeFiles(join(folder, "Drills"), drills(false));
  writeFiles(join(folder, "Later"), drills(true));
  const others = { Platformer: "samples/platformer", Drills: join(folder, "Drills"), Later: join(folder, "Later") };
  for (const [name, source] of Object.entries(others)) {
    await exportInto(join(folder, "Assets", name), source);
    rmSync(join(folder, "Assets", name, "SortieBindings.cs"));
  }

  const own = (name) => resolve("tests/engines/unity", name);
  addAssembly(folder, "UnityEngine", { sources: [own("UnityEngine")] });
  addAssembly(folder, "UnityEditor", { sources: [own("UnityEditor")], references: ["UnityEngine"] });
  const names = [];
  for (const path of readdirSync(installed, { recursive: true }).filter((each) => each.endsWith(".asmdef"))) {
    const { name, references = [], noEngineReferences, includePlatforms } = JSON.parse(read(installed, path));
    const sources = [join(installed, dirname(path))];
    const options = `<CompilerResponseFile>${join(sources[0], "csc.rsp")}</CompilerResponseFile>`;
    const add = (called, unity, defines) => {
      const properties = `${options}<DefineConstants>${defines}</DefineConstants>`;
      addAssembly(folder, called, { sources, references: [...references, ...unity], properties });
      names.push(called);
    };
    add(name, noEngineReferences ? [] : ["UnityEngine", "UnityEditor"], "UNITY_EDITOR");
    // Again as in a build by Unity 6, which has no editor. That is only compiled.
    if (!noEngineReferences && !includePlatforms) add(`${name}.Built`, ["UnityEngine"], "UNITY_6000_0_OR_NEWER");
  }
  addAssembly(folder, "Assembly-CSharp", {
    sources: ["Assets", own("Game")],
    references: ["UnityEngine", "UnityEditor", ...names.filter((name) => !name.endsWith(".Built"))],
    properties: "<OutputType>Exe</OutputType>",
  });
  const projects = readdirSync(join(folder, "Library")).map(
    (name) => `<Project Path="Library/${name}/${name}.csproj" />`,
  );
  writeFiles(folder, { "Game.slnx": `<Solution>${projects.join("")}</Solution>` });
  dotnet("build", ["Game.slnx", "-maxCpuCount:1"], { cwd: folder });
  const out = join(folder, "Library/Assembly-CSharp/bin/Release/netstandard2.1");
  cpSync("engines/csharp/Tests/Sortie.Tests.runtimeconfig.json", join(out, "Assembly-CSharp.runtimeconfig.json"));
  return join(out, "Assembly-CSharp.dll");
}
