import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startRecorder } from "../../../runtime/recorder.ts";
import { newGame } from "../../link/linked.ts";
import { tickFor } from "../../recorder/flown.ts";
import { scratch } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();

test("replay and why read a game's recording, also a cut one under another name, and refuse a damaged one", () => {
  const { runtime } = newGame();
  const recorder = startRecorder(runtime);
  tickFor(runtime, 300);
  const [folder, file] = [scratch({}), recorder.file()];
  writeFileSync(join(folder, "bug.sortie-flight"), file);
  writeFileSync(join(folder, "cut.bin"), file.subarray(0, -3000));
  writeFileSync(join(folder, "bad.sortie-flight"), file.with(2000, file[2000] ^ 1));

  const why = sortie(folder, "why", "bug.sortie-flight", "--agent", "guard-2", "--tick", "299", "--node", "spot");
  expect(why.stdout).toMatch(/needs distance < range, and distance was 50/);
  const asking = (agent) =>
    sortie(folder, "why", "bug.sortie-flight", "--agent", agent, "--tick", "299", "--node", "spot");
  expect(asking("2").stdout).toBe(why.stdout);
  expect(asking("guard-3").stderr).toContain("There are: guard-1, guard-2.");
  const cut = sortie(folder, "replay", "cut.bin", "--json");
  expect([cut.status, cut.json()]).toMatchObject([0, { agents: ["guard-1", "guard-2"], isCut: true, matches: true }]);
  const bad = sortie(folder, "replay", "bad.sortie-flight");
  expect(bad.status).not.toBe(0);
  expect(bad.stderr).toMatch(/bad.sortie-flight cannot be read. It is damaged between bytes 1044 and 2072/);
});
