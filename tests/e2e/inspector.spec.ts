import { mission } from "../renderer/graph/mission.ts";
import { expect, test } from "./fixtures.ts";
import { button, save, state } from "./graph-steps.ts";

const ENEMY = "behaviours/enemy.behaviour.json";
const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
const region = (name, ...inner) => ({ id: name, name, states: inner.map((id) => ({ id, name: id })) });
const behaviour = (fields) => ({ format: mission.format, version: mission.version, body: "drone", ...fields });
const machine = (...states) => ({ id: "root", type: "machine", states });
const rage = {
  ...region("Rage"),
  kind: "parallel",
  states: [region("Move", "Near", "Far"), region("Guns", "Cool", "Hot")],
};

test("a parallel state sets where each region starts", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: behaviour({ root: machine(rage) }) } });
  await state(page, "Rage").getByText("Rage").click();
  await picker(page, "Move starts in").selectOption("Far");
  await picker(page, "Guns starts in").selectOption("Hot");
  await save(page);
  expect(sortie.readJson(ENEMY).root.states[0].states).toMatchObject([{ initial: "Far" }, { initial: "Hot" }]);
});

test("going to a hidden state expands what hides it, and undo folds it again", async ({ page, sortie }) => {
  // Its title also has the word, and it comes first in the file.
  const calm = { id: "calm", name: "Calm", transitions: [{ id: "snap", to: "Cool", after: 1 }] };
  await sortie.open({
    files: { [ENEMY]: behaviour({ root: machine(calm, rage), editor: { collapsed: ["Rage", "Guns"] } }) },
  });
  await expect(state(page, "Rage")).toContainText("2 states");
  await page.keyboard.press("ControlOrMeta+K");
  await page.getByRole("dialog").getByRole("combobox").fill("Cool");
  await page.getByRole("dialog").getByRole("option", { name: /Cool/ }).first().click();
  await expect(state(page, "Cool")).toBeInViewport();
  await button(page, /^Undo/).click();
  await expect(state(page, "Rage")).toContainText("2 states");
  await expect(page).not.toHaveTitle(/^•/);
});

test("a subtree shows the variable that its input takes, and empty parameters say what they mean", async ({
  page,
  sortie,
}) => {
  const pace = { type: "number", default: 8 };
  const phase = { id: "one", name: "One", do: { id: "run", type: "subtree", params: { behaviour: "hunt" } } };
  await sortie.open({
    files: {
      [ENEMY]: behaviour({ variables: { pace }, root: machine(phase) }),
      "behaviours/hunt.behaviour.json": behaviour({
        variables: { pace: { ...pace, scope: "input" } },
        root: { id: "chase", type: "chase" },
      }),
    },
  });
  await state(page, "One").click();
  await expect(picker(page, "pace")).toHaveValue("pace");
  await button(page, "Open its behaviour").click();
  await page.getByRole("group", { name: "Node Chase" }).click();
  await expect(page.getByRole("textbox", { name: "Speed" })).toHaveAttribute("placeholder", "its top speed");
  await button(page, "Use a variable or formula for Speed").click();
  await page.getByRole("menuitemcheckbox", { name: "Variable or sense" }).click();
  await expect(picker(page.getByRole("complementary"), "Speed")).toHaveValue("pace");
});
