// Gives each file and folder of the Unity package its .meta file, and deletes those of files that are gone.
// Unity ignores whatever has none in a package that it fetched by git. Scenes refer to a script by its GUID,
// so an existing .meta is never rewritten: move it with its file.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("../engines/csharp/Sortie", import.meta.url));
const IMPORTERS = {
  ".cs": "MonoImporter",
  ".asmdef": "AssemblyDefinitionImporter",
  ".json": "PackageManifestImporter",
  ".md": "TextScriptImporter",
};

function metaOf(path) {
  const guid = createHash("sha256").update(`com.sortie.runtime/${path}`).digest("hex").slice(0, 32);
  const importer = IMPORTERS[extname(path)] ?? "DefaultImporter";
  const lines = ["fileFormatVersion: 2", `guid: ${guid}`];
  if (statSync(join(PACKAGE, path)).isDirectory()) lines.push("folderAsset: yes");
  lines.push(`${importer}:`, "  externalObjects: {}");
  if (importer === "MonoImporter") {
    lines.push("  serializedVersion: 2", "  defaultReferences: []", "  executionOrder: 0", "  icon: {instanceID: 0}");
  }
  return `${[...lines, "  userData:", "  assetBundleName:", "  assetBundleVariant:"].join("\n")}\n`;
}

for (const path of readdirSync(PACKAGE, { recursive: true }).map((each) => each.replaceAll("\\", "/"))) {
  const location = join(PACKAGE, path);
  if (/(^|\/)\./.test(path)) continue;
  if (path.endsWith(".meta")) {
    if (!existsSync(location.slice(0, -".meta".length))) rmSync(location);
  } else if (!existsSync(`${location}.meta`)) writeFileSync(`${location}.meta`, metaOf(path));
}
