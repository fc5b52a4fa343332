// Follows docs/csharp.md in an empty folder, with the package as it is published.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { checkedProject } from "../../../host/cli/inputs.ts";
import { exportProject } from "../../../host/export/export-project.ts";
import { read, scratch, writeFiles } from "../../host/scratch.ts";
import { run } from "../tools.ts";
import { dotnet } from "./build.ts";
import { hosts } from "./hosts.ts";

const blocksOf = (language) =>
  Array.from(
    read("docs/csharp.md").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")),
    ([, text]) => text,
  );

test.runIf(hosts.includes("dotnet"))(
  "the guide's code builds against the package, and prints what it says",
  async () => {
    const [packages, folder] = [scratch(), scratch()];
    // A cache of its own, so that an earlier package of the same version cannot stand in for this one.
    const inFolder = { cwd: folder, env: { ...process.env, NUGET_PACKAGES: scratch() } };
    dotnet("pack", ["engines/csharp/Package", "--output", packages]);
    run("dotnet", ["new", "console", "--name", "Game", "--output", ".", "--no-restore", "--no-update-check"], inFolder);
    run("dotnet", ["add", "package", "Sortie.Runtime", "--source", packages], inFolder);
    const example = resolve("docs/examples/guard");
    await exportProject((await checkedProject(example)).project, example, join(folder, "sortie"), "csharp");
    // A block that starts with a file's name is that file. The others carry Program.cs on.
    const files = {};
    for (const block of blocksOf("csharp")) {
      const name = block.match(/^\/\/ (\w+\.cs)\n/)?.[1] ?? "Program.cs";
      files[name] = (files[name] ?? "") + block;
    }
    writeFiles(folder, files);
    dotnet("build", ["--output", "out", "--source", packages, "-warnaserror"], inFolder);
    expect(run("dotnet", ["out/Game.dll"], inFolder).replaceAll("\r", "")).toBe(blocksOf("text").join(""));
    expect(readdirSync(folder)).toContain("bug.sortie-flight");
  },
);

test("the NuGet and Unity packages have Sortie's version", () => {
  const { version } = JSON.parse(read("package.json"));
  expect(JSON.parse(read("engines/csharp/Sortie/package.json")).version).toBe(version);
  expect(read("engines/csharp/Package/Sortie.csproj")).toContain(`<Version>${version}</Version>`);
});
