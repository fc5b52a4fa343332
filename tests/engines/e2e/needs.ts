import { findBrowser } from "../../../scripts/find-browser.mjs";
import { hasTools } from "../tools.ts";

/** Whether a test of this port in the editor can run here, and SORTIE_PORTS does not leave it out. */
export const canRun = (port, tools) =>
  (process.env.SORTIE_PORTS?.split(",").includes(port) ?? true) && hasTools([...tools, findBrowser() ?? "chromium"]);
