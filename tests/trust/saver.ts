import { saveFiles } from "../../host/files/save.ts";
import { version } from "./versions.ts";

// Saves one version of a project after another, until it is killed.
process.once("message", async ({ folder, from }) => {
  process.send("saving");
  for (let number = from + 1; ; number++) {
    const [before, after] = [version(number - 1), version(number)];
    const paths = Object.keys({ ...after, ...before });
    await saveFiles(
      folder,
      paths.map((path) => ({ path, text: after[path] ?? null, base: before[path] ?? null })),
    );
  }
});
