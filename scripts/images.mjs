// Makes electron/icon.png from the editor's icon, and the README's animation and the manual's pictures from the real
// editor. It needs ffmpeg. Names, as in `npm run images -- car maze`, choose some of them.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser } from "./find-browser.mjs";
import { SCENES } from "./image-scenes.mjs";
import { dist, ensureBuilt, root } from "./project.mjs";

const all = ["icon", ...Object.keys(SCENES)];
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no picture "${unknown}". Choose from ${all.join(", ")}.`);
  process.exit(1);
}

ensureBuilt();
const { chromium } = await import("@playwright/test");
const scratch = mkdtempSync(join(tmpdir(), "sortie-images-"));
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-background-networking"] });
const servers = [];

const imagePath = (file) => join(root, "docs/images", file);
const ffmpeg = (args, input) => execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...args], { input });

async function drawIcon() {
  const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
  // macOS expects a margin of about a tenth.
  const svg = readFileSync(join(root, "renderer/app/icon.svg"), "utf8");
  await page.setContent(`<body style="margin: 100px; overflow: hidden">${svg}</body>`);
  await page.screenshot({ path: join(root, "electron/icon.png"), omitBackground: true });
}

/** Starts a server, and opens the address that it prints. */
async function visit(args, viewport, env) {
  const server = spawn(process.execPath, [...args, "--no-window"], { cwd: root, env, stdio: ["ignore", "pipe", 2] });
  servers.push(server);
  const url = await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /http\S+/.test(text) && resolve(/http\S+/.exec(text)[0]));
    server.on("exit", () => reject(new Error(`${args[0]} ended before it printed an address.`)));
  });
  const page = await browser.newPage({ viewport, colorScheme: "dark" });
  await page.goto(url);
  return page;
}

/** Saves all that the page shows during `perform` as an animation. */
async function film(page, name, perform) {
  const camera = await page.context().newCDPSession(page);
  const frames = [];
  camera.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ data, at: metadata.timestamp });
    camera.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await camera.send("Page.startScreencast", { format: "png", everyNthFrame: 2 });
  await perform();
  await camera.send("Page.stopScreencast");
  frames.push({ data: (await page.screenshot()).toString("base64"), at: frames.at(-1).at + 0.1 });
  const list = frames.map(({ data, at }, index) => {
    writeFileSync(join(scratch, `${index}.png`), data, "base64");
    return `file ${index}.png\nduration ${(frames[index + 1]?.at ?? at + 2.5) - at}\n`;
  });
  writeFileSync(join(scratch, "frames.txt"), `${list.join("")}file ${frames.length - 1}.png\n`);
  const filter = "fps=10,split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
  ffmpeg(["-f", "concat", "-i", join(scratch, "frames.txt"), "-vf", filter, imagePath(`${name}.gif`)]);
}

async function photograph(page, name) {
  // Out of the way of tooltips, and long enough for the cameras to settle.
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  const filter = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none";
  ffmpeg(["-i", "-", "-vf", filter, "-update", "1", imagePath(`${name}.png`)], await page.screenshot());
}

async function shoot(name, { sample, scenario, viewport = { width: 1440, height: 860 }, perform }) {
  const project = join(scratch, name);
  cpSync(join(root, "samples", sample), project, { recursive: true });
  const env = { ...process.env, SORTIE_CONFIG_DIR: join(scratch, `${name}-config`) };
  const page = await visit([join(dist, "cli.js"), "open", project], viewport, env);
  await page.locator(".transport-play:enabled").waitFor();
  if (scenario) await page.getByLabel("Scenario", { exact: true }).selectOption(scenario);
  await page.waitForTimeout(1500);
  await perform(page, {
    photograph: (as = name, window = page) => photograph(window, as),
    film: (action) => film(page, name, action),
    openGame: () => visit(["scripts/game.mjs"], { width: 640, height: 420 }),
  });
}

async function closeAll() {
  for (const context of browser.contexts()) await context.close();
  for (const server of servers.splice(0)) server.kill();
}

try {
  for (const name of names) {
    await (name === "icon" ? drawIcon() : shoot(name, SCENES[name]));
    await closeAll();
    console.log(`Made ${name}`);
  }
} finally {
  await closeAll();
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
