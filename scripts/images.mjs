// Makes electron/icon.png from the editor's icon, and the README's animation from the real editor.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser } from "./find-browser.mjs";
import { dist, ensureBuilt, root } from "./project.mjs";

ensureBuilt();
const { chromium } = await import("@playwright/test");
const scratch = mkdtempSync(join(tmpdir(), "sortie-images-"));
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-background-networking"] });

async function drawIcon() {
  const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
  // macOS expects a margin of about a tenth.
  const svg = readFileSync(join(root, "renderer/app/icon.svg"), "utf8");
  await page.setContent(`<body style="margin: 100px; overflow: hidden">${svg}</body>`);
  await page.screenshot({ path: join(root, "electron/icon.png"), omitBackground: true });
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 14 });
  await page.mouse.up();
}

/** Plays, asks why not, and rewinds. */
async function perform(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.waitForTimeout(500);
  await press("Play");
  await page.waitForTimeout(9000);
  await press("Pause");
  await page.getByRole("group", { name: "State Chase", exact: true }).click({ position: { x: 60, y: 14 } });
  await page.waitForTimeout(1500);
  const { x, y, width } = await page.locator(".timeline-scale").first().boundingBox();
  await drag(page, [x + 0.6 * width, y + 8], [x + 0.08 * width, y + 8]);
  await page.waitForTimeout(2500);
}

async function film(url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, colorScheme: "dark" });
  await page.goto(url);
  await page.locator(".transport-play:enabled").waitFor();
  await page.waitForTimeout(1500);
  const camera = await page.context().newCDPSession(page);
  const frames = [];
  camera.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ data, at: metadata.timestamp });
    camera.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await camera.send("Page.startScreencast", { format: "png", everyNthFrame: 4 });
  await perform(page);
  await camera.send("Page.stopScreencast");
  frames.push({ data: (await page.screenshot()).toString("base64"), at: frames.at(-1).at + 0.1 });
  const list = frames.map(({ data, at }, index) => {
    writeFileSync(join(scratch, `${index}.png`), data, "base64");
    return `file ${index}.png\nduration ${(frames[index + 1]?.at ?? at + 2.5) - at}\n`;
  });
  writeFileSync(join(scratch, "frames.txt"), `${list.join("")}file ${frames.length - 1}.png\n`);
  const filter = "fps=10,split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
  const out = join(root, "docs/images/sortie.gif");
  execFileSync("ffmpeg", [
    "-loglevel",
    "error",
    "-y",
    "-f",
    "concat",
    "-i",
    join(scratch, "frames.txt"),
    "-vf",
    filter,
    out,
  ]);
}

const [cli, project] = [join(dist, "cli.js"), join(scratch, "project")];
execFileSync(process.execPath, [cli, "new", project, "--sample", "drone"]);
const env = { ...process.env, SORTIE_CONFIG_DIR: join(scratch, "config") };
const server = spawn(process.execPath, [cli, "open", project, "--no-window"], { env });
const url = new Promise((resolve) =>
  server.stdout.on("data", (text) => /http\S+/.test(text) && resolve(/http\S+/.exec(text)[0])),
);
try {
  await drawIcon();
  await film(await url);
} finally {
  server.kill();
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
