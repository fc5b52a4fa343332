import { useState } from "react";
import { FORMATS } from "../../schemas/formats/kinds.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { editProject, openTab, projectOf, Refusal, useDocuments } from "../document/index.ts";
import { freeName, slugOf } from "../graph/edits/basics.ts";
import { Field, NameDialog, Segmented } from "../ui/index.ts";
import { KIND_LOOKS, type ListedKind } from "./kinds.ts";

const ROOTS = [
  { value: "machine", label: "State machine" },
  { value: "selector", label: "Behaviour tree" },
];
const LONGEST_FILE_NAME = 60;

function createFile(kind: ListedKind, title: string, rootType: string): void {
  const state = useDocuments.getState();
  const [level] = projectOf(state).level.keys();
  const taken = new Set(
    [...state.files.values()].filter((file) => file.kind === kind).map((file) => file.name.toLowerCase()),
  );
  const name = freeName(slugOf([...title].slice(0, LONGEST_FILE_NAME).join("")) || kind, (each) => taken.has(each));
  let path = "";
  editProject(`New ${FORMATS[kind].label}`, (files) => {
    if (kind === "scenario" && level === undefined) throw new Refusal("A scenario needs a level. Make one first.");
    const root = kind === "behaviour" && { root: { id: "root", type: rootType } };
    path = files.create(kind, name, { ...blankDocument(kind, level), name: title, ...root });
  });
  openTab(path);
}

export function NewFileDialog({ kind, onClose }: { kind: ListedKind; onClose(): void }) {
  const [root, setRoot] = useState("machine");
  return (
    <NameDialog
      title={`New ${FORMATS[kind].label}`}
      description={KIND_LOOKS[kind].description}
      onCreate={(title) => createFile(kind, title, root)}
      onClose={onClose}
    >
      {kind === "behaviour" && (
        <Field label="Starts as" hint="Either can hold the other.">
          <Segmented label="Starts as" value={root} options={ROOTS} onChange={setRoot} />
        </Field>
      )}
    </NameDialog>
  );
}
