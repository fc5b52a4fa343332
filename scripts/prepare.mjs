import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, root } from "./project.mjs";

/**
 * While it prepares a global install from a git URL, npm links its temporary clone into the global folder. It then
 * unpacks through that link and deletes the clone, which leaves nothing. A real folder in the link's place avoids that.
 */
function unlinkTemporaryClone() {
  const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global_prefix: prefix } = process.env;
  if (!gitUrl || !prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "sortie");
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  mkdirSync(link);
}

ensureBuilt();
unlinkTemporaryClone();
