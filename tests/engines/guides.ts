// What the tests of the Unity package and the Godot add-on share.
import { resolve } from "node:path";
import { checkedProject } from "../../host/cli/inputs.ts";
import { exportProject } from "../../host/export/export-project.ts";
import { read } from "../host/scratch.ts";

/** A guide's C# blocks, by the file's name that each starts with. */
export const scriptsOf = (guide) =>
  Object.fromEntries(
    Array.from(read(guide).matchAll(/^```csharp\n(.*?)^```/gms), ([, text]) => [text.match(/^\/\/ (\S+)\n/)[1], text]),
  );

export async function exportInto(folder, source) {
  const { project, problems } = await checkedProject(resolve(source));
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Error(JSON.stringify(errors, null, 2));
  await exportProject(project, resolve(source), folder, "csharp");
}
