import { join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../scripts/find-browser.mjs";
import { scratch } from "../host/scratch.ts";

test("the setting comes before a browser on PATH", () => {
  const name = process.platform === "win32" ? "msedge.exe" : "msedge";
  const PATH = scratch({ [name]: "" });
  expect(findBrowser({ PATH })).toBe(join(PATH, name));
  expect(findBrowser({ PATH, SORTIE_BROWSER: "mine" })).toBe("mine");
});
