import { saveFiles } from "../../host/files/save.ts";
import { version } from "./versions.ts";

// Saves one version of a project after another, until it is killed.
process.once("message", async ({ folder, from }) => {
  process.send("saving");
  for (let number = from + 1; ; number++) {
    const write = Object.entries(version(number)).map(([path, text]) => ({ path, text }));
    await saveFiles(folder, write, [`behaviours/v${number - 1}.behaviour.json`]);
  }
});
