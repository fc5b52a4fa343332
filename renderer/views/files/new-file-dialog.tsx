import { useState } from "react";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import { mainBehaviour } from "../../../schemas/project.ts";
import { blankDocument } from "../../../schemas/templates.ts";
import { catalogue, editProject, openTab, projectOf, Refusal, useDocuments } from "../../model/document/index.ts";
import { KIND_LOOKS, type ListedKind } from "../../model/files/kinds.ts";
import type { Starter } from "../../model/files/starter.ts";
import { STARTERS } from "../../model/files/starters.ts";
import { freeFileName } from "../../model/refactor/project-edits.ts";
import { useRun } from "../../model/run/viewer.ts";
import { Field, NameDialog, Segmented, Select } from "../../ui/index.ts";

function startersFor(body: string): [Starter, ...Starter[]] {
  const empty = (label: string, type: string, description: string) => ({
    label,
    description,
    body,
    root: { id: "root", type },
  });
  return [
    empty("State machine", "machine", "Empty. A state can hold a tree."),
    empty("Behaviour tree", "selector", "Empty. A tree can hold a state machine."),
    ...Object.values(STARTERS).filter((starter) => starter.body === body),
  ];
}

/** That of the enemy in the preview, so that a platformer's project goes on with platformers. */
function usualBody(): string {
  const project = projectOf(useDocuments.getState());
  const watched = project.behaviour.get(mainBehaviour(project, useRun.getState().scenario ?? "") ?? "");
  // The preview may not have started yet.
  const known = [watched, ...project.behaviour.values()].find((behaviour) => behaviour?.body);
  return known?.body ?? blankDocument("agent").body;
}

function createFile(kind: ListedKind, title: string, { body, variables, background, root, agentType }: Starter): void {
  const [level] = projectOf(useDocuments.getState()).level.keys();
  let path = "";
  editProject(`New ${FORMATS[kind].label}`, (files) => {
    if (kind === "scenario" && level === undefined) throw new Refusal("A scenario needs a level. Make one first.");
    const name = freeFileName(kind, title);
    if (kind !== "behaviour") {
      path = files.create(kind, name, {
        ...blankDocument(kind, level),
        name: title,
        ...(kind === "agent" && { body }),
      });
      return;
    }
    path = files.create(kind, name, {
      ...blankDocument(kind),
      name: title,
      body,
      root,
      ...(variables && { variables }),
      ...(background && { background }),
    });
    if (!agentType) return;
    const fields = { name: title, body, behaviour: name, ...agentType };
    files.create("agent", freeFileName("agent", title), { ...blankDocument("agent"), ...fields });
  });
  openTab(path);
}

export function NewFileDialog({ kind, onClose }: { kind: ListedKind; onClose(): void }) {
  const [body, setBody] = useState(usualBody);
  const [label, setLabel] = useState<string>();
  const starters = startersFor(body);
  const starter = starters.find((each) => each.label === label) ?? starters[0];
  return (
    <NameDialog
      title={`New ${FORMATS[kind].label}`}
      description={KIND_LOOKS[kind].description}
      onCreate={(title) => createFile(kind, title, starter)}
      onClose={onClose}
    >
      {kind === "behaviour" && (
        <>
          <Field label="For the body">
            <Select
              label="For the body"
              value={body}
              options={[...catalogue.bodies.values()].map(({ type, label }) => ({ value: type, label }))}
              onChange={setBody}
            />
          </Field>
          <Field label="Starts as">
            <Segmented
              label="Starts as"
              value={starter.label}
              options={starters.map(({ label }) => ({ value: label, label }))}
              onChange={setLabel}
            />
          </Field>
          <p className="message">{starter.description}</p>
        </>
      )}
    </NameDialog>
  );
}
