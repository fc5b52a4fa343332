import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { replaceFile, retryWhileBusy } from "../../../host/files/write-whole.ts";
import { read, scratch } from "../scratch.ts";

function failingWith(...codes) {
  return vi.fn(async () => {
    if (codes.length > 0) throw Object.assign(new Error("failed"), { code: codes.shift() });
  });
}

test("on Windows, a file that is busy for a moment is tried again", async () => {
  const rename = failingWith("EPERM", "EBUSY", "EACCES");
  await retryWhileBusy(rename, "win32");
  expect(rename).toHaveBeenCalledTimes(4);
  await expect(retryWhileBusy(failingWith("ENOSPC"), "win32")).rejects.toThrow();
  await expect(retryWhileBusy(failingWith("EPERM"), "linux")).rejects.toThrow();
});

test.skipIf(process.platform === "win32")(
  "a replaced file keeps its permissions, and a link stays a link",
  async () => {
    const folder = scratch({ real: "old" });
    chmodSync(join(folder, "real"), 0o660);
    symlinkSync("real", join(folder, "link"));
    await replaceFile(join(folder, "link"), "new");
    expect([read(folder, "real"), statSync(join(folder, "real")).mode & 0o777]).toEqual(["new", 0o660]);
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  },
);
