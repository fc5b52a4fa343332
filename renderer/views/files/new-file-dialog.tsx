import { useState } from "react";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import { blankDocument } from "../../../schemas/templates.ts";
import { editProject, openTab, projectOf, Refusal, useDocuments } from "../../model/document/index.ts";
import { KIND_LOOKS, type ListedKind } from "../../model/files/kinds.ts";
import { STARTERS, type Starter } from "../../model/files/starters.ts";
import { freeFileName } from "../../model/refactor/project-edits.ts";
import { Field, NameDialog, Segmented } from "../../ui/index.ts";

const empty = (label: string, type: string, description: string): Starter => ({
  label,
  description,
  body: "drone",
  root: { id: "root", type },
});

const STARTS = {
  machine: empty("State machine", "machine", "Empty. A state can hold a tree."),
  tree: empty("Behaviour tree", "selector", "Empty. A tree can hold a state machine."),
  ...STARTERS,
};
type Start = keyof typeof STARTS;
const OPTIONS = Object.entries(STARTS).map(([value, { label }]) => ({ value: value as Start, label }));

function createFile(kind: ListedKind, title: string, { body, variables, root }: Starter): void {
  const [level] = projectOf(useDocuments.getState()).level.keys();
  let path = "";
  editProject(`New ${FORMATS[kind].label}`, (files) => {
    if (kind === "scenario" && level === undefined) throw new Refusal("A scenario needs a level. Make one first.");
    const name = freeFileName(kind, title);
    path =
      kind === "behaviour"
        ? files.create(kind, name, { ...blankDocument(kind), name: title, body, root, ...(variables && { variables }) })
        : files.create(kind, name, { ...blankDocument(kind, level), name: title });
  });
  openTab(path);
}

export function NewFileDialog({ kind, onClose }: { kind: ListedKind; onClose(): void }) {
  const [start, setStart] = useState<Start>("machine");
  return (
    <NameDialog
      title={`New ${FORMATS[kind].label}`}
      description={KIND_LOOKS[kind].description}
      onCreate={(title) => createFile(kind, title, STARTS[start])}
      onClose={onClose}
    >
      {kind === "behaviour" && (
        <>
          <Field label="Starts as">
            <Segmented<Start> label="Starts as" value={start} options={OPTIONS} onChange={setStart} />
          </Field>
          <p className="message">{STARTS[start].description}</p>
        </>
      )}
    </NameDialog>
  );
}
