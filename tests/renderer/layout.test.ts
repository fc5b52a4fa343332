import { expect, test } from "vitest";
import { arrangementOf, storedChanges } from "../../renderer/app/layout/screen.ts";
import { WORKSPACES } from "../../renderer/app/layout/workspaces.ts";

const WINDOWS = [
  [1280, 720],
  [1366, 768],
  [1440, 900],
  [1600, 900],
  [1920, 1080],
  [2560, 1440],
];
const SIDE_PANELS = ["files", "variables", "palette", "inspector", "preview", "reports"];

const roomIn = ([width, height]) => ({ width: width - 56, height: height - 46 });
const placesIn = (window, workspace, changes?) =>
  arrangementOf({ workspace, room: roomIn(window), changes: { [workspace]: changes } }).panels;

test.each(WINDOWS)("in Watch at %i × %i the world has three tenths of the window, beside the graph", (...window) => {
  const places = placesIn(window, "Watch");
  const [world, graph] = [places.get("preview"), places.get("documents")];
  expect((world.width * (world.height - 80)) / (window[0] * window[1])).toBeGreaterThan(0.3);
  expect(graph).toMatchObject({ top: world.top, left: world.left - graph.width });
  expect(graph.width).toBeGreaterThan(400);
});

test.each(WORKSPACES)("%s fills the window with no overlap, whatever is folded or oversized", (workspace) => {
  const oversized = {
    left: { pixels: 3000 },
    right: { pixels: 3000 },
    preview: { share: 1 },
    reports: { pixels: 900 },
  };
  for (const window of [[900, 600], ...WINDOWS])
    for (let bits = 0; bits < 2 ** SIDE_PANELS.length; bits++) {
      const open = Object.fromEntries(SIDE_PANELS.map((id, at) => [id, Boolean(bits & (1 << at))]));
      const places = placesIn(window, workspace, { open, sizes: bits % 3 ? {} : oversized });
      const rects = [...places.values()];
      const room = roomIn(window);
      const overlap = (a, b) =>
        a !== b &&
        a.left <= b.left &&
        b.left < a.left + a.width &&
        a.top < b.top + b.height &&
        b.top < a.top + a.height;
      expect(rects.reduce((sum, { width, height }) => sum + width * height, 0)).toBe(room.width * room.height);
      expect(rects.some((a) => rects.some((b) => overlap(a, b)))).toBe(false);
      expect(SIDE_PANELS.filter((id) => open[id] && !(places.get(id).height >= 100))).toEqual([]);
      expect(places.get("documents").width).toBeGreaterThan(300);
    }
});

test("a damaged layout counts as none", () => {
  for (const damaged of [null, "wide", { Watch: { open: 3 } }]) expect(storedChanges.parse(damaged)).toEqual({});
});
