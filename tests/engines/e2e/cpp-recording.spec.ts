import { expect, test } from "../../e2e/fixtures.ts";
import { CPP_TOOLS, cppProgram } from "../cpp/build.ts";
import { playStealthExample } from "../cpp/flights.ts";
import { canRun } from "./needs.ts";
import { lit, rewindTo, selectIsSure, suspicionThatFellShort } from "./steps.ts";

test.skip(!canRun("cpp", CPP_TOOLS));
test.beforeAll(() => void cppProgram("stealth"));

test("the editor rewinds a file that the C++ example wrote, and says why not", async ({ page, sortie }) => {
  const { flight, printed } = await playStealthExample(sortie.folder);
  const entered = (state) => Number(printed.match(new RegExp(`([\\d.]+) s +${state}`))[1]);
  await sortie.serve(flight);
  await expect(page.getByRole("timer", { name: "Preview status" })).toContainText("end of the recording");

  // While it looks for the stone, it has seen nobody.
  await rewindTo(page, entered("Investigate") + 0.5);
  await expect(lit(page, "Investigate")).toBeVisible();
  await selectIsSure(page);
  await expect.poll(() => suspicionThatFellShort(page)).toBe(0);

  // It glimpses at 15 % and shouts at 100 %, so halfway between it is neither.
  await rewindTo(page, (entered("Glimpse") + entered("Shout")) / 2);
  await expect(lit(page, "Glimpse")).toBeVisible();
  await expect.poll(() => suspicionThatFellShort(page)).toBeGreaterThan(15);
  expect(await suspicionThatFellShort(page)).toBeLessThan(100);
});
