// Copies the Godot add-on into a game, with the C# runtime's sources inside it. Godot compiles both with the game.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The sources mark what may be null, whatever the game's project says. Their warnings are not the game's business. */
const NULLABLE = "#nullable enable annotations\n#nullable disable warnings\n";

const own = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const sourcesIn = (folder) => readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".cs"));

// npm runs a script in Sortie's folder, and says where it was called from.
const game = process.argv[2] && resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
if (!game || !existsSync(join(game, "project.godot"))) {
  console.error(`${game ? `${game} has no project.godot. ` : ""}Usage: npm run install:godot -- path/to/game`);
  process.exit(1);
}

const addon = join(game, "addons", "sortie");
const [runtime, copy] = [own("engines/csharp/Sortie/Runtime"), join(addon, "runtime")];
// An earlier version's sources would clash. The .uid files beside them stay, since scenes refer to those.
if (existsSync(copy)) for (const path of sourcesIn(copy)) rmSync(join(copy, path));
cpSync(own("engines/godot/addons/sortie"), addon, { recursive: true });
cpSync(own("LICENSE"), join(addon, "LICENSE"));
for (const path of sourcesIn(runtime)) {
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  writeFileSync(join(copy, path), NULLABLE + readFileSync(join(runtime, path), "utf8"));
}
console.log(`Installed ${addon}. In Godot, build, and then enable Sortie under Project Settings > Plugins.`);
