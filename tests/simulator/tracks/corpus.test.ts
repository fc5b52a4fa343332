import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importTrack } from "../../../simulator/tracks/index.ts";
import { startOn } from "../car/circuits.ts";

const folder = join(process.env.SORTIE_CORPUS ?? "", "tracks");
const hasCorpus = Boolean(process.env.SORTIE_CORPUS) && existsSync(folder);
const files = hasCorpus ? readdirSync(folder).filter((name) => name.endsWith(".csv")) : [];

if (!hasCorpus) test.skip("real circuits need a folder tracks/ in SORTIE_CORPUS", () => {});

test.each(files)(
  "the sample's racer laps %s in both directions",
  (file) => {
    const text = readFileSync(join(folder, file), "utf8");
    const [header, ...rows] = text.trim().split("\n");
    for (const [seed, csv] of [text, [header, ...rows.reverse()].join("\n")].entries()) {
      const { level, remarks } = importTrack(csv, file);
      const { laps, warps, wallHits } = startOn(level, undefined, seed).drive(400);
      expect({ remarks, warps }).toEqual({ remarks: [], warps: 0 });
      expect(laps).toBeGreaterThan(0);
      expect(wallHits).toBeLessThanOrEqual(2);
    }
  },
  120_000,
);
