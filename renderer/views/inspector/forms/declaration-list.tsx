import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import {
  type Declared,
  type DeclaredKind,
  declaredNameFault,
  renameDeclared,
  setDeclared,
  usesOfDeclared,
} from "../../../model/own-nodes/declarations.ts";
import { removeUnlessUsed } from "../../../model/questions/ask-first.ts";
import {
  closeDialog,
  Field,
  IconButton,
  NameDialog,
  Section,
  sentenceCase,
  showDialog,
  TextField,
} from "../../../ui/index.ts";
import { useProblemsAt } from "../fields/inspected.ts";

const KINDS: Record<DeclaredKind, { noun: string; description: string; fresh: object }> = {
  senses: {
    noun: "sense",
    description: "Something the game knows of an agent, such as its stamina. Behaviours read it like a variable.",
    fresh: { type: "number" },
  },
  queries: {
    noun: "query",
    description: "A question that conditions and values can ask the game, such as canReach.",
    fresh: { result: "boolean" },
  },
  events: {
    noun: "event",
    description: "Something the game tells an agent, such as a hit or the end of an animation.",
    fresh: {},
  },
  cues: {
    noun: "cue",
    description: "Something an agent asks the game to play, such as an animation or a bark.",
    fresh: {},
  },
};

interface DeclarationListProps<Declaration> {
  path: string;
  kind: DeclaredKind;
  all: Record<string, Declaration> | undefined;
  Fields(props: { declared: Declared; value: Declaration }): ReactNode;
}

/** A catalogue's senses, queries, events or cues: a box for each. */
export function DeclarationList<Declaration extends { note?: string }>({
  path,
  kind,
  all = {},
  Fields,
}: DeclarationListProps<Declaration>) {
  const problemsAt = useProblemsAt(path);
  const { noun, description, fresh } = KINDS[kind];
  const add = () =>
    showDialog(
      <NameDialog
        title={`New ${noun} of the game's`}
        description={description}
        validate={(name) => declaredNameFault(kind, name)}
        onCreate={(name) => setDeclared({ path, kind, name }, `Add ${name}`, fresh)}
        onClose={closeDialog}
      />,
    );
  return (
    <Section title={sentenceCase(kind)} actions={<IconButton small icon={Plus} label={`Add ${noun}`} onClick={add} />}>
      {Object.keys(all).length === 0 && <p className="message">{description}</p>}
      {Object.entries(all).map(([name, value]) => {
        const declared = { path, kind, name };
        const remove = () =>
          removeUnlessUsed(name, usesOfDeclared(declared), () => setDeclared(declared, `Delete ${name}`, undefined));
        return (
          <fieldset
            key={name}
            className="form-group"
            data-field={`${kind}/${name}`}
            aria-label={`${sentenceCase(noun)} ${name}`}
          >
            <Field label="Name" hint="The name by which the game's code knows it." problems={problemsAt([kind, name])}>
              <TextField
                label="Name"
                value={name}
                validate={(to) => declaredNameFault(kind, to, declared)}
                onCommit={(to) => renameDeclared(declared, to)}
              />
              <IconButton small icon={Trash2} label={`Delete ${name}`} onClick={remove} />
            </Field>
            <Fields {...{ declared, value }} />
            <Field label="Note">
              <TextField
                label="Note"
                wraps
                value={value.note ?? ""}
                onCommit={(note) => setDeclared(declared, "Set Note", { ...value, note: note || undefined })}
              />
            </Field>
          </fieldset>
        );
      })}
    </Section>
  );
}
