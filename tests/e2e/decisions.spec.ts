import { behaviour } from "../runtime/builders.ts";
import { expect, test } from "./fixtures.ts";
import { addNode, button, drag, node, save } from "./graph-steps.ts";

const FILE = "behaviours/enemy.behaviour.json";

test("a designer draws a response curve and fuzzy sets, and rules follow a renamed set", async ({ page, sortie }) => {
  await sortie.open({ files: { [FILE]: behaviour({ id: "root", type: "parallel" }, { heat: 75, fan: 0 }) } });
  const slider = (name) => page.getByRole("slider", { name });
  const choose = (name, label) => page.getByRole("combobox", { name, exact: true }).last().selectOption({ label });

  await node(page, "Parallel").click();
  await addNode(page, "Utility selector");
  await addNode(page, "Wait");
  await node(page, "Wait").first().click();
  await button(page, "Add consideration").click();
  await choose("Input", "heat");
  await choose("Shape", "Falling");
  await drag(page, slider("Point 2"), page.getByRole("group", { name: "Response" }));

  await node(page, "Parallel").click();
  await addNode(page, "Fuzzy rules");
  await button(page, "Add input").click();
  await choose("Input", "heat");
  await slider("high: Full from").press("ArrowLeft");
  await button(page, "Add output").click();
  await choose("Writes", "fan");
  await button(page, "Add rule").click();
  await button(page, "Add rule").click();
  await button(page, "high").click();
  await page.getByRole("textbox", { name: "Set", exact: true }).fill("hot");
  await page.keyboard.press("Enter");
  await button(page, "Step").click();
  await save(page);

  const [utility, fuzzy] = sortie.readJson(FILE).root.children;
  expect(utility.children[0]).toMatchObject({ type: "option", name: "Wait", children: [{ type: "wait" }] });
  const [start, end] = utility.children[0].params.considerations[0].curve;
  expect(start).toEqual({ y: 1 });
  expect(Math.hypot(end.x - 0.5, end.y - 0.5)).toBeLessThan(0.06);
  expect(fuzzy.params.inputs[0].sets[1]).toEqual({ name: "hot", fullFrom: 98, fullTo: 100, to: 100 });
  expect(fuzzy.params.rules).toEqual([
    { first: "low", result: "little" },
    { first: "hot", result: "much" },
  ]);
  await expect(page.getByRole("list", { name: "Working" })).toContainText("fanoutput0.75");
});
