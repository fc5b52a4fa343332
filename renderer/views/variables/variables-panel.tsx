import { Plus } from "lucide-react";
import { memo, useCallback, useState } from "react";
import type { Behaviour, Variable, VariableScope } from "../../../schemas/formats/behaviour-types.ts";
import { isCollection, rowOf, type VariableType } from "../../../schemas/formats/shapes.ts";
import type { ValueType } from "../../../schemas/formats/values.ts";
import {
  editFile,
  selectVariable,
  useCatalogueVersion,
  useDocument,
  useDocuments,
  withEntry,
} from "../../model/document/index.ts";
import { type Readable, readablesOf } from "../../model/graph/scene/wording.ts";
import { useLiveAgent } from "../../model/run/live.ts";
import { canChange } from "../../model/run/transport-commands.ts";
import { useRun } from "../../model/run/viewer.ts";
import { ITEM_OPTIONS, VARIABLE_COMMANDS, VARIABLE_TYPE_OPTIONS } from "../../model/variables/options.ts";
import { readingInWords, useReadings } from "../../model/variables/readings.ts";
import { CommandMenu, runCommand } from "../../ui/commands/index.ts";
import { EmptyState, Field, IconButton, NameDialog, Section, Select } from "../../ui/index.ts";
import { EntityName, Items, LiveVariable } from "./live-variable.tsx";

const BLACKBOARDS = [
  { scope: "team", title: "Team blackboard" },
  { scope: "world", title: "World blackboard" },
] as const;

function NewVariable({ path, behaviour, onClose }: { path: string; behaviour: Behaviour; onClose(): void }) {
  const [type, setType] = useState<VariableType>("number");
  const [of, setOf] = useState<ValueType>("number");
  function create(name: string): void {
    const isDone = editFile("behaviour", path, "Add variable", (draft) => {
      draft.variables = withEntry<Variable>(draft.variables, name, {
        type,
        of: type === "list" ? of : undefined,
        default: rowOf({ type }).empty(),
      });
    });
    if (isDone) selectVariable(path, name);
  }
  return (
    <NameDialog
      title="New variable"
      description="Something the agent remembers, which conditions can test."
      onCreate={create}
      onClose={onClose}
      validate={(name) =>
        readablesOf(behaviour).has(name) ? `There is a variable or sense called ${name} already.` : undefined
      }
    >
      <Field label="Type">
        <Select<VariableType> label="Type" value={type} options={VARIABLE_TYPE_OPTIONS} onChange={setType} />
      </Field>
      {type === "list" && (
        <Field label="Of">
          <Select<ValueType> label="Of" value={of} options={ITEM_OPTIONS} onChange={setOf} />
        </Field>
      )}
    </NameDialog>
  );
}

/** It takes only what it lists, so that other edits of the behaviour do not draw it again. */
const Lists = memo(
  ({ path, variables, body, onAdd }: Pick<Behaviour, "variables" | "body"> & { path: string; onAdd(): void }) => {
    useCatalogueVersion();
    const readings = useReadings(path);
    const agent = useLiveAgent()?.agent;
    const selected = useDocuments(({ selection }) => selection.variable);
    const all = [...readablesOf({ variables, body })];
    const senses = all.filter(([, { isSense }]) => isSense);

    // A recording has only the senses that the behaviour reads.
    const isRecorded = !useRun(canChange);
    function line(name: string, { type, of, unit, isSense, default: initial }: Readable) {
      const value = readings?.has(name)
        ? readings.get(name)
        : isSense
          ? undefined
          : (initial ?? rowOf({ type }).empty());
      const words = isCollection(type) ? (
        <Items shape={{ type, of }} value={value} />
      ) : type === "entity" && value ? (
        <EntityName id={value} />
      ) : value === undefined ? (
        "–"
      ) : (
        readingInWords(value, unit)
      );
      return (
        <>
          <span className="truncate">{name}</span>{" "}
          <span className={`list-value ${readings ? "" : "muted"}`}>{words}</span>
        </>
      );
    }

    const lines = (board: VariableScope | undefined) =>
      all
        .filter(
          ([, { isSense, scope }]) => !isSense && BLACKBOARDS.find((each) => each.scope === scope)?.scope === board,
        )
        .map(([name, variable]) => (
          <LiveVariable key={name} name={name} of={variable} value={readings?.get(name)}>
            <CommandMenu ids={VARIABLE_COMMANDS}>
              <button
                onContextMenu={() => selectVariable(path, name)}
                onDoubleClick={() => runCommand("variable.rename")}
                type="button"
                className="list-row"
                title={variable.note}
                aria-current={selected === name}
                onClick={() => selectVariable(path, name)}
              >
                {line(name, variable)}
              </button>
            </CommandMenu>
          </LiveVariable>
        ));

    return (
      <div className="panel-scroll list">
        <Section
          title={readings ? `Of ${agent}` : "Starting values"}
          actions={<IconButton small icon={Plus} label="New variable" onClick={onAdd} />}
        >
          {lines(undefined)}
        </Section>
        {BLACKBOARDS.filter(({ scope }) => all.some(([, each]) => each.scope === scope)).map(({ scope, title }) => (
          <Section key={scope} title={title}>
            {lines(scope)}
          </Section>
        ))}
        {senses.length > 0 && (
          <Section foldable title="Senses">
            {senses
              .filter(([name]) => !isRecorded || readings?.has(name) !== false)
              .map(([name, sense]) => (
                <LiveVariable key={name} name={name} of={sense} value={readings?.get(name)}>
                  <div className="list-row" title={sense.note}>
                    {line(name, sense)}
                  </div>
                </LiveVariable>
              ))}
          </Section>
        )}
      </div>
    );
  },
);

export function VariablesPanel() {
  const path = useDocuments((state) => state.activeTab);
  const behaviour = useDocument("behaviour", path);
  const [isAdding, setAdding] = useState(false);
  const startAdding = useCallback(() => setAdding(true), []);
  if (!path || !behaviour) return <EmptyState title="No behaviour in view">Open one to see its variables.</EmptyState>;
  return (
    <>
      <Lists path={path} variables={behaviour.variables} body={behaviour.body} onAdd={startAdding} />
      {isAdding && <NewVariable path={path} behaviour={behaviour} onClose={() => setAdding(false)} />}
    </>
  );
}
