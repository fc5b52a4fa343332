import { expect, test } from "vitest";
import { loadProject } from "../../../renderer/model/document/index.ts";
import { machineFaces } from "../../../renderer/model/graph/scene/state-faces.ts";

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
