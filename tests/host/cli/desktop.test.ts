import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runDesktop, whyNotStarted } from "../../../host/cli/desktop.ts";
import { scratch } from "../scratch.ts";

const SANDBOX = "[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured";

test.each([
  ["SIGTRAP", 40_000, SANDBOX, /sudo chown root:root '.my games.chrome-sandbox' && sudo chmod 4755/],
  [1, 100, "Missing X server or $DISPLAY", /no display/],
  [127, 5, "electron: error while loading shared libraries: libnss3.so: cannot open", /library libnss3.so,/],
  [3, 100, "", /exit code 3/],
  [0, 100, "", /^started$/],
  ["SIGSEGV", 60_000, "", /^started$/],
])("Electron's ending with %s after %i ms is explained", (status, milliseconds, errors, reason) => {
  expect(whyNotStarted({ status, milliseconds, errors }, "/my games/electron") ?? "started").toMatch(reason);
});

test("the reason is read from what the program prints, which is passed on", async () => {
  const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const reason = await runDesktop(process.execPath, [
    "-e",
    `console.error(${JSON.stringify(SANDBOX)}); process.exitCode = 1`,
  ]);
  expect(printed.mock.calls.join()).toContain(SANDBOX);
  printed.mockRestore();
  expect(reason).toContain("Ubuntu 24.04");
  expect(await runDesktop(join(scratch(), "missing"), [])).toContain("could not be run");
});
