import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Scenario } from "../../../../schemas/formats/scenario.ts";
import { editFile, setField } from "../../../model/document/index.ts";
import { editUnlessUsed } from "../../../model/questions/ask-first.ts";
import { IconButton, Messages } from "../../../ui/index.ts";
import { useProblemsAt } from "../fields/inspected.ts";

type ListName = "agents" | "script" | "checks";
type EntryOf<List extends ListName> = NonNullable<Scenario[List]>[number];

export type SetField = (key: string, value: unknown, title: string) => void;

interface EntryListProps<List extends ListName> {
  path: string;
  scenario: Scenario;
  list: List;
  /** What one entry is, such as "Agent". */
  noun: string;
  titleOf(entry: EntryOf<List>): string;
  /** Changes a field on a draft of the entry. */
  setEntry?(draft: EntryOf<List>, key: string, value: unknown): void;
  children(entry: EntryOf<List>, set: SetField): ReactNode;
}

/** One of a scenario's lists: a box for each entry, with its problems and a way to remove it. */
export function EntryList<List extends ListName>({
  path,
  scenario,
  list,
  noun,
  titleOf,
  setEntry = setField,
  children,
}: EntryListProps<List>) {
  const problemsAt = useProblemsAt(path);
  // Checks and happenings name agents, which a removal, a lower count or another agent type may take from them.
  const edit = (label: string, recipe: (entries: object[]) => unknown) =>
    (list === "agents" ? editUnlessUsed : editFile)("scenario", path, label, (draft) => recipe(draft[list] ?? []));
  return ((scenario[list] ?? []) as EntryOf<List>[]).map((entry, at) => (
    <fieldset key={at} className="form-group" data-field={`${list}/${at}`} aria-label={`${noun} ${titleOf(entry)}`}>
      <div className="row">
        <strong className="spacer truncate">{titleOf(entry)}</strong>
        <IconButton
          small
          icon={Trash2}
          label={`Remove ${titleOf(entry)}`}
          onClick={() => edit(`Remove ${noun.toLowerCase()}`, (entries) => entries.splice(at, 1))}
        />
      </div>
      <Messages problems={problemsAt([list, at])} />
      {children(entry, (key, value, title) =>
        edit(`Set ${title}`, (entries) => setEntry(entries[at] as EntryOf<List>, key, value)),
      )}
    </fieldset>
  ));
}
