import { rowOf } from "../../../schemas/formats/shapes.ts";
import "../../ui/table.css";
import { Clapperboard, Plus, RotateCcw } from "lucide-react";
import { getOwn } from "../../../common/records.ts";
import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import type { Value } from "../../../schemas/formats/values.ts";
import {
  catalogue,
  editFile,
  openTab,
  pathOfName,
  projectOf,
  setField,
  titleOf,
  useDocuments,
  useFile,
  withEntry,
} from "../../model/document/index.ts";
import { askToDeleteFile } from "../../model/questions/ask-first.ts";
import { useRun } from "../../model/run/viewer.ts";
import { addAgent } from "../../model/scenario/new-entries.ts";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { Button, IconButton, Menu, type MenuItem, Section, TextField } from "../../ui/index.ts";
import { useColumns } from "./use-columns.ts";
import { addVariant, rivalOf, type Variant } from "./variant-edits.ts";

function variantMenu(variant: Variant, behaviour: string): MenuItem[] {
  const state = useDocuments.getState();
  const project = projectOf(state);
  const name = useRun.getState().scenario ?? "";
  const [path, scenario] = [pathOfName(state, "scenario", name), project.scenario.get(name)];
  const items: MenuItem[] = [];
  if (path && scenario) {
    const title = scenario.name || name;
    const rival = rivalOf(scenario, project, behaviour);
    const swap = () =>
      editFile("scenario", path, "Swap in a variant", (draft) =>
        setField(rivalOf(draft, project, behaviour) ?? {}, "agentType", variant.name),
      );
    if (rival)
      items.push({ label: `Play as ${rival.id} in ${title}`, checked: rival.agentType === variant.name, run: swap });
    items.push({
      label: `Add to ${title}`,
      icon: Plus,
      run: () => editFile("scenario", path, "Add agent", (draft) => addAgent(draft, project, variant.name)),
    });
  }
  return [
    ...items,
    { label: "Open the agent type", startsGroup: items.length > 0, run: () => openTab(variant.path) },
    { label: "Delete…", run: () => askToDeleteFile(variant) },
  ];
}

interface CellProps {
  variant: Variant;
  field: "variables" | "limits";
  name: string;
  label: string;
  of: Variable;
}

function OverrideCell({ variant, field, name, label, of }: CellProps) {
  const values: Record<string, Value> | undefined = variant.document?.[field];
  const own = getOwn(values, name);
  const title = `${label} of ${titleOf(variant)}`;
  const set = (value: Value | undefined) =>
    editFile("agent", variant.path, `Set ${label}`, (draft) => setField(draft, field, withEntry(values, name, value)));
  return (
    <td data-own={own !== undefined}>
      <div className="row">
        <ValueField label={title} of={of} value={own ?? of.default} onCommit={set} />
        {own !== undefined && (
          <IconButton small icon={RotateCcw} label={`Reset ${title}`} onClick={() => set(undefined)} />
        )}
      </div>
    </td>
  );
}

/** A behaviour's variables by the agent types that run it. */
export function VariantsView({ path }: { path: string }) {
  const file = useFile(path);
  const files = useDocuments((state) => state.files);
  const variants = [...files.values()].filter(
    (each): each is Variant => each.kind === "agent" && each.document?.behaviour === file?.name,
  );
  const { columns, rename } = useColumns(variants);
  if (file?.kind !== "behaviour" || !file.document) return null;
  const variables = Object.entries(file.document.variables ?? {});
  const limits = Object.entries(catalogue.bodies.get(file.document.body ?? "")?.limits ?? {});
  const setDefault = (name: string, variable: Variable, value: Value) =>
    editFile("behaviour", path, `Edit ${name}`, (draft) => {
      draft.variables = withEntry<Variable>(draft.variables, name, { ...variable, default: value });
    });
  return (
    <div className="table-page">
      <Section title="Variants">
        <div className="row">
          <Button icon={Plus} onClick={() => addVariant(file, variants)}>
            Add variant
          </Button>
          <span className="muted">
            {variables.length > 0
              ? "Each runs this graph with values of its own."
              : "Add a variable to give each its own value."}
          </span>
        </div>
        <table className="grid variants">
          <thead>
            <tr>
              <th scope="col">Variable</th>
              <th scope="col">Usual</th>
              {columns.map(({ key, variant }) => (
                <th key={key} scope="col">
                  <div className="row">
                    <TextField
                      label={`Name of ${titleOf(variant)}`}
                      value={titleOf(variant)}
                      validate={(title) => (title.trim() ? undefined : "Give it a name.")}
                      onCommit={(title) => rename({ key, variant }, title.trim())}
                    />
                    <Menu items={() => variantMenu(variant, file.name)}>
                      <IconButton small icon={Clapperboard} label={`Use ${titleOf(variant)}`} />
                    </Menu>
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {variables.map(([name, of]) => (
              <tr key={name}>
                <th scope="row" title={of.note}>
                  {name}
                </th>
                <td>
                  <div className="row">
                    <ValueField
                      label={`Usual ${name}`}
                      of={of}
                      value={of.default ?? rowOf(of).empty()}
                      onCommit={(value) => setDefault(name, of, value)}
                    />
                  </div>
                </td>
                {columns.map(({ key, variant }) => (
                  <OverrideCell key={key} {...{ variant, name, of }} field="variables" label={name} />
                ))}
              </tr>
            ))}
          </tbody>
          {variants.length > 0 && limits.length > 0 && (
            <tbody>
              <tr>
                <th scope="rowgroup" colSpan={variants.length + 2} className="muted">
                  Body limits
                </th>
              </tr>
              {limits.map(([name, { label, description, ...limit }]) => (
                <tr key={name}>
                  <th scope="row" title={description}>
                    {label}
                  </th>
                  <td className="muted">
                    {limit.default} {limit.unit}
                  </td>
                  {columns.map(({ key, variant }) => (
                    <OverrideCell
                      key={key}
                      {...{ variant, name, label }}
                      field="limits"
                      of={{ ...limit, type: "number" }}
                    />
                  ))}
                </tr>
              ))}
            </tbody>
          )}
        </table>
      </Section>
    </div>
  );
}
