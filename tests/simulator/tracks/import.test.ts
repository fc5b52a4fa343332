import { expect, test } from "vitest";
import { LevelMap } from "../../../runtime/world.ts";
import { importTrack } from "../../../simulator/tracks/index.ts";
import { csvOf, eightRows, HEADER, startOn } from "../car/circuits.ts";

const rows = eightRows();
const plain = csvOf(rows);
const { level } = importTrack(plain, "eight");

test("the walls stand at each side's own width, and open where the track crosses itself", () => {
  const { walls } = LevelMap.of(level);
  // At (100, 0) the track runs up the y axis.
  expect(20 * walls.freeShare(100, 0, 120, 0)).toBeCloseTo(5, 1);
  expect(20 * walls.freeShare(100, 0, 80, 0)).toBeCloseTo(6.5, 1);
  for (const [i, [x, y]] of rows.entries()) expect(walls.isClear(...rows.at(i - 1).slice(0, 2), x, y, 4)).toBe(true);
  for (let degrees = 0; degrees < 360; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    expect(walls.freeShare(0, 0, 55 * Math.cos(angle), 55 * Math.sin(angle)) < 1 || degrees % 90 > 25).toBe(true);
  }
});

test("the sample's racer laps it", () => {
  expect(startOn(level).drive(60)).toMatchObject({ laps: 2, wallHits: 0, warps: 0 });
});

test.each(
  Object.entries({
    "a byte-order mark and CRLF": `\uFEFF${plain.replaceAll("\n", "\r\n")}`,
    "semicolons and decimal commas": plain.replaceAll(",", ";").replaceAll(".", ","),
    "quoted decimal commas": csvOf(rows.map((row) => row.map((value) => `"${String(value).replace(".", ",")}"`))),
    tabs: plain.replaceAll(",", "\t"),
    "titles and blank rows": `Circuit, 2024\n,,,\n\n${plain.replaceAll("\n", "\n\n")}`,
    comments: csvOf(rows.toSpliced(9, 0, "# Turn 1", "# 1,2,3,4", "#1,2,3,4")),
    "no header": rows.join("\n"),
    "another order, and more columns": `Left width,No.,Y (m),Right width,X (m)\n${rows.map(([x, y, right, left], i) => [left, i, y, right, x]).join("\n")}`,
    "the first point repeated": csvOf([...rows, rows[0]]),
  }),
)("%s makes no difference", (_name, text) => {
  expect(importTrack(text, "eight")).toMatchObject({ level, points: rows.length, remarks: [] });
});

test.each([
  ["", 1, /no rows of numbers/],
  [csvOf(rows.with(5, [1, "n/a", 5, 5])), 7, /y must be a plain number, not "n\/a"/],
  [csvOf(rows.with(0, ["#DIV/0!", 2, 5, 5])), 2, /x must be a plain number/],
  [csvOf(rows.with(5, [1, 2, 5])), 7, /left width is missing/],
  [csvOf(rows.with(5, [1, 2, -5, 5])), 7, /right width must be from 0/],
  [csvOf(rows.with(5, [1e7, 2, 5, 5])), 7, /over 100 km/],
  [plain.replaceAll(".", ","), 2, /decimal commas/],
  [plain.replace(HEADER, "x_ft,y_ft,right,left"), 1, /not in metres/],
  [plain.replace(HEADER, "lat,lon,alt,time"), 1, /which columns are x and y/],
  [csvOf(rows.slice(0, 2)), 3, /at least 3 points/],
])("bad file %# is refused with its line and cause", (text, line, message) => {
  expect(() => importTrack(text, "bad")).toThrow(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test("a line whose ends are far apart stays open, with a warning", () => {
  const half = importTrack(csvOf(rows.slice(0, 60)), "half");
  expect(half.level.objects[0].looped).toBe(false);
  expect(half.remarks).toEqual([{ line: 61, message: expect.stringContaining("not a loop") }]);
});

test.each(["1,290.5", "1.290,5", "1\u00A0290,5"])("%s has its thousands grouped", (x) => {
  const text = `x;y\n${x};0\n1400;0\n1350;80\n`;
  expect(importTrack(text, "far").level.objects[0].points[0]).toEqual([1290.5, 0]);
});
