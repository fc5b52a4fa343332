// A node names its icon in its definition. Shipping all of Lucide for that would slow every start of the editor.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project.mjs";

const ID = "virtual:node-icons";
const FOLDERS = ["compiler", "runtime", "renderer/model/graph", "renderer/views/graph"];
const ICONS = join(root, "node_modules/lucide-react/dist/esm/icons");

const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (_all, letter) => letter.toUpperCase());

/** Every quoted word that is also an icon's name. A few too many do no harm. */
function iconsNamed() {
  const known = new Set(readdirSync(ICONS).map((file) => file.split(".")[0]));
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
      .map((path) => readFileSync(join(root, folder, path), "utf8")),
  );
  const words = sources.flatMap((text) => Array.from(text.matchAll(/"([a-z][a-z0-9-]*)"/g), ([, word]) => word));
  return [...new Set(words)].filter((word) => word !== "index" && known.has(word)).sort();
}

/** A Vite plugin. Its module is a Map from an icon's name to its component. */
export function nodeIcons() {
  return {
    name: "node-icons",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const entries = iconsNamed().map((name) => `["${name}", lucide.${pascalCase(name)}Icon]`);
      return `import * as lucide from "lucide-react"; export default new Map([${entries.join(", ")}]);`;
    },
  };
}
