import { expect, test } from "vitest";
import {
  documentOf,
  loadProject,
  openTab,
  select,
  undo,
  useDocuments,
} from "../../../renderer/model/document/index.ts";
import { useNamed } from "../../../renderer/model/level/named-by-selection.ts";
import { renameObject } from "../../../renderer/model/level/rename.ts";
import { blankDocument } from "../../../schemas/templates.ts";

const marker = { id: "m", type: "marker", name: "Gate", at: [0, 0] };
const flight = { id: "go", type: "fly-to", params: { marker: "Gate" } };
const [LEVEL, BEHAVIOUR] = ["one.level.json", "b.behaviour.json"];

function open(...levels) {
  const root = { id: "root", type: "machine", states: [{ id: "fly", do: flight }, { id: "rest" }] };
  const documents = [
    [BEHAVIOUR, { ...blankDocument("behaviour"), root }],
    ...levels.map((path) => [path, { ...blankDocument("level"), objects: [marker] }]),
  ];
  loadProject({
    folder: "test",
    files: documents.map(([path, document]) => ({ path, text: JSON.stringify(document) })),
  });
}

const names = (state = useDocuments.getState()) => [
  documentOf(state, "level", LEVEL).objects[0].name,
  documentOf(state, "behaviour", BEHAVIOUR).root.states[0].do.params.marker,
];

test("nodes follow a renamed object, in one undo step", () => {
  open(LEVEL);
  renameObject(LEVEL, marker, "Door");
  expect(names()).toEqual(["Door", "Door"]);
  undo();
  expect(names()).toEqual(["Gate", "Gate"]);
  renameObject(LEVEL, marker, undefined);
  expect(names()).toEqual([undefined, "m"]);
});

test("nodes keep a name that another level still has", () => {
  open(LEVEL, "two.level.json");
  renameObject(LEVEL, marker, "Door");
  expect(names()).toEqual(["Door", "Gate"]);
});

test("what a selected state names stays marked on switching to the level", () => {
  open(LEVEL);
  select(BEHAVIOUR, ["rest"]);
  expect(useNamed.getState()).toEqual([]);
  select(BEHAVIOUR, ["fly"]);
  openTab(LEVEL);
  expect(useNamed.getState()).toMatchObject([{ type: "marker", name: "Gate" }]);
  select(LEVEL, ["m"]);
  expect(useNamed.getState()).toEqual([]);
});
