import { expect, test } from "vitest";
import { loadProject, useDocuments } from "../../../renderer/model/document/index.ts";
import { renameDeclared } from "../../../renderer/model/own-nodes/declarations.ts";

const path = "game.catalogue.json";
const documentAt = (file) => useDocuments.getState().files.get(file).document;

test("renaming what the game declares changes its uses, but not a variable or parameter that hides it", () => {
  const check = { id: "check", type: "condition", params: { when: "near(stamina)" } };
  const cue = { id: "cue", type: "cue", params: { name: "swing" } };
  const hear = { id: "hear", type: "wait-for", params: { event: "roar" } };
  const behaviour = { format: "sortie.behaviour", version: 1, background: [cue, hear], root: check };
  const documents = {
    "a.behaviour.json": behaviour,
    "b.behaviour.json": { ...behaviour, variables: { stamina: { type: "number" } } },
    [path]: {
      format: "sortie.catalogue",
      version: 1,
      senses: { stamina: { type: "number" }, tired: { type: "boolean", standIn: { expr: "near(stamina)" } } },
      queries: {
        near: { params: { stamina: { type: "number" } }, result: "boolean", standIn: { expr: "stamina < 1" } },
      },
      events: { roar: {} },
      cues: { swing: {} },
    },
  };
  const files = Object.entries(documents).map(([file, document]) => ({ path: file, text: JSON.stringify(document) }));
  loadProject({ folder: "/project", files });
  renameDeclared({ path, kind: "senses", name: "stamina" }, "wind");
  renameDeclared({ path, kind: "queries", name: "near" }, "low");
  renameDeclared({ path, kind: "events", name: "roar" }, "howl");
  renameDeclared({ path, kind: "cues", name: "swing" }, "slash");
  expect(documentAt("a.behaviour.json")).toMatchObject({
    background: [{ params: { name: "slash" } }, { params: { event: "howl" } }],
    root: { params: { when: "low(wind)" } },
  });
  expect(documentAt("b.behaviour.json").root.params.when).toBe("low(stamina)");
  expect(documentAt(path)).toMatchObject({
    senses: { wind: {}, tired: { standIn: { expr: "low(wind)" } } },
    queries: { low: { standIn: { expr: "stamina < 1" } } },
    events: { howl: {} },
    cues: { slash: {} },
  });
});
