import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { opened, reasonFor } from "../../recorder/flown.ts";
import { hasTools } from "../tools.ts";
import { CPP_TOOLS } from "./build.ts";
import { playStealthExample, replayed } from "./flights.ts";
import { scratchFolder } from "./projects.ts";

test.skipIf(!hasTools(CPP_TOOLS))(
  "the example's guard hears, looks and fights, and its recording says why not sooner",
  async () => {
    const { printed, flight } = await playStealthExample(scratchFolder());
    const states = Array.from(printed.matchAll(/ s {2}(.*)/g), ([, name]) => name);
    expect(states.slice(0, 6)).toEqual(["Round", "Listen", "Investigate", "Round", "Glimpse", "Shout"]);
    expect(states).toContain("Strike");
    expect(printed).toMatch(/health is \d\d?\.$/m);
    expect(reasonFor(opened(readFileSync(flight)), "guard-1", 30, "is-sure").text).toMatch(
      /needs suspicion >= 100 %, and it was 0 %/,
    );
    expect(replayed(flight)).toEqual({ agentTicks: 1800, departures: [], isWhole: true, lanes: ["guard-1"] });
  },
);
