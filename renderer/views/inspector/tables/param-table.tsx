import { Plus, X } from "lucide-react";
import { type ReactElement, use } from "react";
import { getOwn } from "../../../../common/records.ts";
import { isInUse, type Row, rowsOf } from "../../../../schemas/catalogue/param-values.ts";
import type { ParamSpec } from "../../../../schemas/catalogue/specs.ts";
import type { JsonPath } from "../../../../schemas/problems/problem.ts";
import { Button, Field, IconButton, Messages, sentenceCase } from "../../../ui/index.ts";
import { Inspected } from "../fields/inspected.ts";
import { ParamControl } from "../fields/param-control.tsx";
import type { ParamEditor } from "../fields/param-editor.ts";
import { CurveEditor } from "./curve-editor.tsx";
import { newRow } from "./new-row.ts";
import { SetsEditor } from "./sets-editor.tsx";
import "./tables.css";

export interface TableProps {
  editor: ParamEditor;
  spec: ParamSpec;
  path: JsonPath;
  value: unknown;
  /** The row that the table is itself a cell of. */
  row: Row | undefined;
}

interface RowProps extends Pick<TableProps, "editor" | "spec" | "path"> {
  row: Row;
}

function cellsOf({ editor, spec: { columns = {} }, path, row }: RowProps) {
  return Object.entries(columns)
    .filter(([, spec]) => isInUse(spec, row, columns))
    .map(([key, spec]) => {
      const value = getOwn(row, key);
      const at = [...path, key];
      const onChange = (next: unknown) => editor.set(`Set ${spec.label}`, at, next);
      return { key, spec, value, at, control: <ParamControl node={editor.node} {...{ row, spec, value, onChange }} /> };
    });
}

function RemoveRow({ editor, spec, path }: RowProps) {
  const label = `Remove ${spec.row}`;
  return <IconButton small icon={X} label={label} onClick={() => editor.set(label, path, undefined)} />;
}

const titleOf = ({ spec, path }: RowProps) => sentenceCase(`${spec.row} ${Number(path.at(-1)) + 1}`);

function RowForm(props: RowProps) {
  const { editor, row } = props;
  return (
    <fieldset className="form-group" aria-label={titleOf(props)}>
      <div className="row">
        <span className="spacer truncate">{titleOf(props)}</span>
        <RemoveRow {...props} />
      </div>
      {cellsOf(props).map(({ key, spec, value, at, control }) =>
        spec.columns ? (
          <ParamTable key={key} {...{ editor, spec, value, row }} path={at} />
        ) : (
          <Field key={key} label={spec.label} hint={spec.description} problems={editor.problemsAt(at)}>
            {control}
          </Field>
        ),
      )}
    </fieldset>
  );
}

/** A cell's label leads into it, unless the cell reads on from the one before. */
function Sentence(props: RowProps) {
  const { editor, path, row } = props;
  // An empty optional cell is offered only once the one before it is filled.
  const cells = cellsOf(props).filter(
    ({ spec, value }, at, all) =>
      !spec.optional || value !== undefined || !all[at - 1]?.spec.optional || all[at - 1]?.value,
  );
  return (
    <fieldset className="table-sentence" aria-label={titleOf(props)}>
      <div>
        {cells.map(({ key, spec, control }) => (
          <div key={key} className="row" title={spec.description}>
            {spec.onlyWith && key !== cells.find((each) => each.spec.onlyWith)?.key ? (
              <span className="muted">{String(row[spec.onlyWith[0]])}</span>
            ) : (
              !spec.onlyWith &&
              spec.type !== "choice" &&
              spec.type !== "variable" && <span className="muted">{spec.label.toLowerCase()}</span>
            )}
            {control}
          </div>
        ))}
      </div>
      <RemoveRow {...props} />
      <Messages problems={editor.problemsAt(path)} />
    </fieldset>
  );
}

export function ParamTable(props: TableProps): ReactElement {
  const { editor, spec, path, value } = props;
  const { behaviour } = use(Inspected);
  if (spec.view === "curve") return <CurveEditor {...props} />;
  const rows = rowsOf(value);
  const fresh = () => newRow(spec.columns ?? {}, rows, editor.node, behaviour);
  if (spec.view === "sets")
    return (
      <SetsEditor {...props} fresh={fresh}>
        {(row, at) => <RowForm {...{ editor, spec, row }} path={[...path, at]} />}
      </SetsEditor>
    );
  const RowView = spec.view === "sentences" ? Sentence : RowForm;
  return (
    <>
      <span className="field-label" title={spec.description}>
        {spec.label}
      </span>
      {rows.map((row, at) => (
        <RowView key={at} {...{ editor, spec, row }} path={[...path, at]} />
      ))}
      <div className="row">
        <Button variant="link" icon={Plus} onClick={() => editor.set(`Add ${spec.row}`, path, [...rows, fresh()])}>
          Add {spec.row}
        </Button>
      </div>
    </>
  );
}
