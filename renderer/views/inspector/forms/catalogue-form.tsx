import { Plus, Puzzle, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type OwnNode, ownNodeSchema } from "../../../../schemas/formats/catalogue.ts";
import { editFile, plain, setField, useDocument, withEntry } from "../../../model/document/index.ts";
import { freeName } from "../../../model/graph/edits/basics.ts";
import {
  addOwnNode,
  editOwnNode,
  renameParam,
  renameType,
  settersOf,
  typeFault,
  usesOf,
} from "../../../model/own-nodes/edits.ts";
import { removeUnlessUsed } from "../../../model/questions/ask-first.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import {
  Button,
  closeDialog,
  EmptyState,
  Field,
  IconButton,
  Messages,
  NameDialog,
  Section,
  Segmented,
  showDialog,
  TextField,
} from "../../../ui/index.ts";
import { useProblemsAt } from "../fields/inspected.ts";
import { StandInFields } from "../fields/stand-in.tsx";
import { MessageFields, QueryFields, SenseFields } from "./declaration-fields.tsx";
import { DeclarationList } from "./declaration-list.tsx";
import { ParamForm } from "./param-form.tsx";

const KINDS = [
  { value: "action", label: "Action" },
  { value: "condition", label: "Condition" },
] as const;

function NewNodeDialog({ path }: { path: string }) {
  const [kind, setKind] = useState<"action" | "condition">("action");
  return (
    <NameDialog
      title="New node of the game's"
      description="Use it in your graphs now. A programmer can write it later."
      onCreate={(label) => addOwnNode(path, label, kind)}
      onClose={closeDialog}
    >
      <Field label="Kind">
        <Segmented<typeof kind> label="Kind" value={kind} options={KINDS} onChange={setKind} />
      </Field>
    </NameDialog>
  );
}

function NodeForm({ path, at, node }: { path: string; at: number; node: OwnNode }) {
  const problems = useProblemsAt(path)(["nodes", at]);
  const { type, params = {} } = node;
  const title = node.label || type;
  const isTaken = (name: string) => Object.hasOwn(params, name);
  const setParam = (label: string, name: string, param: (typeof params)[string]) =>
    editOwnNode(path, at, label, (draft) => setField(draft, "params", withEntry(plain(draft.params), name, param)));
  const remove = () => editFile("catalogue", path, `Delete ${title}`, (draft) => draft.nodes?.splice(at, 1));
  const form = useRef<HTMLDivElement>(null);
  function addParam(): void {
    // With no hyphen, so that the game's code can write it as a name.
    flushSync(() => setParam("Add parameter", freeName("amount", isTaken, ""), { type: "number", default: 0 }));
    const id = [...(form.current?.querySelectorAll<HTMLInputElement>('input[aria-label="Parameter id"]') ?? [])].at(-1);
    id?.focus();
    id?.select();
  }
  return (
    <div ref={form} data-field={`nodes/${at}`}>
      <Section
        foldable
        title={title}
        actions={
          <IconButton
            small
            icon={Trash2}
            label={`Delete ${title}`}
            onClick={() => removeUnlessUsed(title, usesOf(type), remove)}
          />
        }
      >
        <Messages problems={problems} />
        <Field label="Type id" hint="The name under which the game registers it.">
          <TextField
            label="Type id"
            value={type}
            validate={(typed) => typeFault(type, typed)}
            onCommit={(typed) => renameType(path, at, typed)}
          />
        </Field>
        <SchemaForm
          schema={ownNodeSchema}
          value={node}
          onChange={(key, value, name) => editOwnNode(path, at, `Set ${name}`, (draft) => setField(draft, key, value))}
        />
        <StandInFields {...{ path, at, node }} />
        {Object.entries(params).map(([name, param], place) => (
          <ParamForm
            // By place, so that a rename does not replace the field that was just clicked.
            key={place}
            {...{ name, param, isTaken }}
            onChange={(label, next) => setParam(label, name, next)}
            onRename={(to) =>
              removeUnlessUsed(name, to === undefined ? settersOf(type, name) : [], () =>
                renameParam(path, at, name, to),
              )
            }
          />
        ))}
        <Button icon={Plus} onClick={addParam}>
          Add parameter
        </Button>
      </Section>
    </div>
  );
}

export function CatalogueForm({ path }: { path: string }) {
  const file = useDocument("catalogue", path);
  if (!file) return null;
  const { nodes = [] } = file;
  return (
    <div className="form-page">
      {nodes.length === 0 && (
        <EmptyState icon={Puzzle} title="No nodes yet">
          Add what only your game can do or know, such as “Drop a mine” or “Is it night?”.
        </EmptyState>
      )}
      {nodes.map((node, at) => (
        <NodeForm key={at} {...{ path, at, node }} />
      ))}
      <div className="section">
        <Button icon={Plus} variant="primary" onClick={() => showDialog(<NewNodeDialog path={path} />)}>
          Add node
        </Button>
      </div>
      <DeclarationList path={path} kind="senses" all={file.senses} Fields={SenseFields} />
      <DeclarationList path={path} kind="queries" all={file.queries} Fields={QueryFields} />
      <DeclarationList path={path} kind="events" all={file.events} Fields={MessageFields} />
      <DeclarationList path={path} kind="cues" all={file.cues} Fields={MessageFields} />
    </div>
  );
}
