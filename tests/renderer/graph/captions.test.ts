import { expect, test } from "vitest";
import { loadProject } from "../../../renderer/model/document/index.ts";
import { machineFaces } from "../../../renderer/model/graph/scene/state-faces.ts";
import { wordingOf } from "../../../renderer/model/graph/scene/wording.ts";
import { typedCaption } from "../../../renderer/model/graph/scene/words.ts";

const nodes = [{ type: "siren", label: "Sound siren", params: { volume: { type: "number", default: 3 } } }];
const siren = { id: "siren", type: "siren" };
const spend = { id: "spend", type: "set", params: { variable: "ammo", value: "ammo - 1" } };

test.each([
  [{}, "Does nothing"],
  [{ do: siren }, "Sound siren · volume 3"],
  [{ enter: [spend] }, "On entering · ammo = ammo - 1"],
  [{ exit: [spend, siren] }, "On leaving · 2 actions"],
  [{ enter: [{ ...spend, disabled: true }] }, "Does nothing"],
])("a state's card says what it does: %j", (fields, caption) => {
  const text = JSON.stringify({ format: "sortie.catalogue", version: 1, nodes });
  loadProject({ folder: "/project", files: [{ path: "game.catalogue.json", text }] });
  const root = { id: "root", type: "machine", states: [{ id: "state", ...fields }] };
  expect(machineFaces({ root }, root).faces[0].caption).toBe(caption);
});

test("a state with no work of its own says whose work goes on", () => {
  const race = { id: "race", do: { id: "drive", name: "Drive", type: "parallel" }, states: [{ id: "road" }] };
  const root = { id: "root", type: "machine", states: [race] };
  expect(machineFaces({ root }, root).faces[0].inner[0].caption).toBe("Carries on with Drive");
});

const file = (kind, name, fields) => ({
  path: `${name}.${kind}.json`,
  text: JSON.stringify({ format: `sortie.${kind}`, version: 1, ...fields }),
});
const condition = (when) => ({ type: "condition", params: { when } });

test.each([
  [{ type: "sequence", name: "Strike" }, "Sequence · All, in order"],
  [{ type: "wait", name: "Rest", params: { seconds: 2 } }, "Wait 2 s"],
  [{ type: "subtree", params: { behaviour: "speed-machine" } }, "Run Pedal work"],
  [{ type: "subtree", params: { behaviour: "missing" } }, "Run missing"],
  [{ type: "seek", params: { marker: "marker-1" } }, "Seek Gate"],
  [condition("not in('wait-2') and range <= -3"), "not in “Lie low” and range ≤ -3 m"],
  [condition("mood == 'in(\\'wait-2\\') >= 1'"), "mood = 'in(\\'wait-2\\') >= 1'"],
  [condition("range < 'open"), "range < 'open"],
])("a caption has the type word, and names for ids: %j", (node, caption) => {
  const objects = [{ id: "marker-1", type: "marker", name: "Gate", at: [1, 1] }];
  const files = [
    file("behaviour", "speed-machine", { name: "Pedal work", root: { id: "root", type: "fail" } }),
    file("level", "yard", { bounds: { min: [0, 0], max: [9, 9] }, objects }),
  ];
  loadProject({ folder: "/project", files });
  const root = { id: "root", type: "machine", states: [{ id: "wait-2", name: "Lie low" }] };
  const variables = { range: { type: "number", unit: "m" } };
  expect(typedCaption({ id: "node", ...node }, wordingOf({ root, variables }))).toBe(caption);
});

test("a caption follows the renaming of a state that it cites", () => {
  const citing = { id: "a", transitions: [{ id: "go", to: "b", when: "in('b')" }] };
  const labels = ["Before", "After"].map((name) => {
    const root = { id: "root", type: "machine", states: [citing, { id: "b", name }] };
    return machineFaces({ root }, root).arrows[0].label.text;
  });
  expect(labels).toEqual(["in “Before”", "in “After”"]);
});
