// Follows docs/godot.md in an empty folder. Godot is not there to run it, so it is compiled, against Godot's own packages.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { read, scratch, writeFiles } from "../../host/scratch.ts";
import { hosts } from "../csharp/hosts.ts";
import { exportInto, scriptsOf } from "../guides.ts";
import { run } from "../tools.ts";

/** As Godot 4.4 writes them. */
const NEW_GAME = {
  "project.godot": 'config_version=5\n\n[dotnet]\n\nproject/assembly_name="Game"\n',
  "Game.csproj": `<Project Sdk="Godot.NET.Sdk/4.4.1">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <EnableDynamicLoading>true</EnableDynamicLoading>
  </PropertyGroup>
</Project>`,
};
const TYPE_IN_NAMESPACE = /^ {0,4}(?:public|internal) (?:\w+ )*?(?:class|struct|enum|interface) (\w+)/gm;
const install = (folder) => spawnSync(process.execPath, ["scripts/install-godot.mjs", folder], { encoding: "utf8" });

test.runIf(hosts.includes("dotnet"))("the add-on and the guide's scripts build with no warning", async () => {
  const folder = scratch({ ...NEW_GAME, ...scriptsOf("docs/godot.md") });
  expect(install(folder).status).toBe(0);
  await exportInto(join(folder, "sortie"), "samples/stealth");
  // Godot's editor builds Debug. A shipped game is ExportRelease, which has no editor classes.
  for (const configuration of ["Debug", "ExportRelease"]) {
    const options = ["--disable-build-servers", "--nologo", "-warnaserror", "-p:NuGetAudit=false"];
    run("dotnet", ["build", "--configuration", configuration, ...options], { cwd: folder });
    // Godot finds a script's class by this path, which its generator writes only if the file has the class's name.
    const assembly = read(folder, ".godot/mono/temp/bin", configuration, "Game.dll");
    for (const name of ["SortieWorld", "SortieEntity", "SortieAgent"]) {
      expect(assembly.includes(`res://addons/sortie/${name}.cs`)).toBe(true);
    }
    const plugin = read(folder, "addons/sortie/plugin.cfg").match(/^script="(.*)"/m)[1];
    expect(assembly.includes(`res://addons/sortie/${plugin}`)).toBe(configuration === "Debug");
  }
  // The runtime is compiled with the game, so even an internal type would be ambiguous in a script that uses both namespaces.
  const [packages] = Object.keys(JSON.parse(read(folder, ".godot/mono/temp/obj/project.assets.json")).packageFolders);
  const godots = read(packages, "godotsharp/4.4.1/lib/net8.0/GodotSharp.xml");
  const ours = readdirSync(join(folder, "addons"), { recursive: true })
    .filter((path) => path.endsWith(".cs"))
    .flatMap((path) => [...read(folder, "addons", path).matchAll(TYPE_IN_NAMESPACE)].map(([, name]) => name));
  expect(ours).toContain("AgentRuntime");
  expect(ours.filter((name) => godots.includes(`"T:Godot.${name}"`))).toEqual([]);
});

test("no node has a constructor, whose values Godot would not know as the defaults when it saves a scene", () => {
  const addon = "engines/godot/addons/sortie";
  const nodes = readdirSync(addon).filter((name) => /^Sortie.*\.cs$/.test(name));
  expect(nodes).toContain("SortieEntity.cs");
  expect(nodes.filter((name) => /(?:public|protected|internal) Sortie\w+\(/.test(read(addon, name)))).toEqual([]);
});

test("installing again drops old sources and keeps Godot's ids", () => {
  const folder = scratch(NEW_GAME);
  writeFiles(folder, { "addons/sortie/runtime/Old.cs": "", "addons/sortie/SortieAgent.cs.uid": "uid://kept" });
  expect(install(folder).status).toBe(0);
  expect(existsSync(join(folder, "addons/sortie/runtime/Old.cs"))).toBe(false);
  expect(read(folder, "addons/sortie/SortieAgent.cs.uid")).toBe("uid://kept");
  const { version } = JSON.parse(read("package.json"));
  expect(read(folder, "addons/sortie/plugin.cfg")).toContain(`version="${version}"`);
});

test("a folder that is no Godot project is refused", () => {
  const folder = scratch();
  expect(install(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("has no project.godot") });
  expect(existsSync(join(folder, "addons"))).toBe(false);
});
