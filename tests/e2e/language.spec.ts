import { join } from "node:path";
import { expect, test } from "./fixtures.ts";
import { addNode, addState, button, node, save, state } from "./graph-steps.ts";

const FILE = "behaviours/enemy.behaviour.json";

test("pickers alone make a boss that attacks whoever hurt it most, finishes its swing, and dies at once", async ({
  page,
  sortie,
}) => {
  const root = { id: "root", type: "machine", states: [{ id: "idle", name: "Idle" }] };
  await sortie.open({
    files: { [FILE]: { format: "sortie.behaviour", version: 1, name: "Boss", body: "drone", root } },
  });
  const pick = (name, label) => page.getByRole("combobox", { name, exact: true }).last().selectOption({ label });
  const turnOn = (name) => page.getByRole("switch", { name, exact: true }).click();
  async function addVariable(name, type) {
    await button(page, "New variable").click();
    await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill(name);
    await pick("Type", type);
    await button(page, "Create").click();
  }
  async function pickName(field, label) {
    await button(page, `Use a variable or formula for ${field}`).click();
    await page.getByRole("menu").getByText("Variable or sense").click();
    await pick(field, label);
  }
  async function addTransition(from, to, subject) {
    await state(page, from).click();
    await pick("Add a transition to", to);
    await button(page, "Add condition").click();
    await pick("Variable or sense", subject);
  }
  async function type(name, text) {
    await page.locator(`input[aria-label="${name}"]`).fill(text);
    await page.keyboard.press("Enter");
  }
  await addVariable("threat", "Tally: a number for each entity");
  await addVariable("foe", "Entity");

  await button(page, "Add to the background").click();
  await page.keyboard.type("On event");
  await page.keyboard.press("Enter");
  await turnOn("Each one");
  await addNode(page, "Add to tally");
  await pick("Tally", "threat");
  await pick("Whose", "event.sender");
  await pickName("Amount", "event.amount");
  await expect(node(page, "Add to tally")).toContainText("Add event.amount for event.sender to threat");
  await button(page, "Background").click();

  for (const name of ["Swing", "Enraged", "Dead"]) await addState(page, name);
  await addTransition("Idle", "Swing", "highest(threat)");
  await state(page, "Swing").click();
  await pick("Does", "Wait");
  await type("Time", "2");
  await turnOn("Finishes first");
  await page.getByRole("region", { name: "On entering" }).getByRole("combobox").selectOption("set");
  await pick("Variable", "foe");
  await pick("Value", "highest(threat)");
  await expect(state(page, "Swing").getByRole("img", { name: "Committed" })).toBeVisible();
  await addTransition("Swing", "Enraged", "amountOf(threat, …)");
  await pick("Whose", "foe");
  await pick("Comparison", ">");
  await state(page, "Swing").click();
  await pick("Add a transition to", "Dead");
  await page.getByRole("radio", { name: "On event" }).click();
  await type("Event", "killed");
  await turnOn("Forced");
  await expect(page.locator(".transition-label").getByRole("img", { name: "Forced" })).toBeVisible();
  await save(page);

  const hit = (sender, amount) => ({ event: "hit", sender, amount });
  function trace(...steps) {
    sortie.write("../script.json", {
      ticks: 8,
      dt: 0.5,
      steps: [{ tick: 1, send: [hit(7, 4), hit(8, 9), hit(7, 8)] }, ...steps],
    });
    const lines = sortie.cli("trace", join(sortie.folder, FILE), "--script", join(sortie.home, "script.json"));
    return lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }
  const fight = trace();
  expect(fight[1].variables.foe).toBe(7);
  expect(fight.map(({ states }) => states).join(" ")).toBe("idle swing swing swing swing swing enraged enraged");
  expect(trace({ tick: 2, send: "killed" })[2].states).toEqual(["dead"]);
});
