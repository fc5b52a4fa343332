import { Play } from "lucide-react";
import { counted } from "../../../common/counted.ts";
import type { ImportedFile, ImportPlan } from "../../../host/contract.ts";
import type { Problem } from "../../../schemas/problems/problem.ts";
import { openTab, titleOf, useFile } from "../../model/document/index.ts";
import { toneOfFile } from "../../model/files/kinds.ts";
import { tryBehaviour } from "../../model/scenario/try-behaviour.ts";
import { Button, closeDialog, Dialog, Swatch } from "../../ui/index.ts";
import "./import.css";

const MOST_PROBLEMS_SHOWN = 500;

const lastPart = (path: string) => path.split(/[\\/]/).at(-1);

function FileRow({ imported, count }: { imported: ImportedFile; count?: string }) {
  const file = useFile(imported.file);
  if (!file) return null;
  function open(): void {
    closeDialog();
    openTab(imported.file);
  }
  return (
    <button type="button" className="list-row" title={imported.file} onClick={open}>
      <Swatch tone={toneOfFile(file)} />
      <span className="truncate">{titleOf(file)}</span>
      <span className="muted">
        {imported.kept ? "Unchanged" : imported.updated ? "Updated" : "New"} {file.kind}
        {count && `, from ${count}`}
      </span>
    </button>
  );
}

export function Problems({ problems }: { problems: Problem[] }) {
  const unshown = problems.length - MOST_PROBLEMS_SHOWN;
  return (
    <ul aria-label="Remarks on the source">
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map(({ severity, file, line, column, message }) => (
        <li key={`${file} ${line} ${column} ${message}`}>
          <span className="message" data-severity={severity} title={file}>
            {lastPart(file)}, line {line}
          </span>
          {message}
        </li>
      ))}
      {unshown > 0 && <li className="muted">And {unshown} more, which “sortie import” prints.</li>}
    </ul>
  );
}

export function MissingFiles({ missing, onAdd }: { missing: string[]; onAdd(): void }) {
  if (missing.length === 0) return null;
  return (
    <section>
      <h3>{counted(missing.length, "missing file")}</h3>
      <div className="row">
        <p>{missing.join(", ")}</p>
        <Button onClick={onAdd}>Add {missing.length > 1 ? "them" : "it"}…</Button>
      </div>
    </section>
  );
}

/** What an import brought in, and what it could not. */
export function ImportReport({ plan, onAddFiles }: { plan: ImportPlan; onAddFiles(): void }) {
  const { behaviours, levels, ownNodes, problems, missing, write } = plan;
  const made =
    [
      ...(behaviours.length > 0 ? [counted(behaviours.length, "behaviour")] : []),
      ...(levels.length > 0 ? [counted(levels.length, "level")] : []),
    ].join(" and ") || (ownNodes.length > 0 ? counted(ownNodes.length, "node") : "");
  const [main] = behaviours;
  function tryOut(path: string): void {
    closeDialog();
    tryBehaviour(path);
  }
  const effect = write.length > 0 ? "Save to keep it, or undo to take it back." : "The project is as it was.";
  return (
    <Dialog title={made ? `Imported ${made}` : "Nothing was imported"} description={effect} onClose={closeDialog}>
      <div className="import-report">
        {behaviours.length + levels.length > 0 && (
          <div>
            {behaviours.map((each) => (
              <FileRow key={each.file} imported={each} count={counted(each.sourceNodes, "node")} />
            ))}
            {levels.map((each) => (
              <FileRow
                key={each.file}
                imported={each}
                count={each.sourceObjects > 0 ? counted(each.sourceObjects, "object") : undefined}
              />
            ))}
          </div>
        )}
        <MissingFiles missing={missing} onAdd={onAddFiles} />
        {ownNodes.length > 0 && (
          <section>
            <h3>{counted(ownNodes.length, "node")} for your game to supply</h3>
            <p>{ownNodes.join(", ")}</p>
            <p className="muted">Find them in the palette. In the preview, stand-ins play them.</p>
          </section>
        )}
        {problems.length > 0 && (
          <section>
            {made && <h3>{counted(problems.length, "warning")}</h3>}
            <Problems problems={problems} />
          </section>
        )}
      </div>
      <div className="dialog-buttons">
        {main && (
          <Button
            icon={Play}
            tooltip="Gives it an agent and a scenario, and plays that"
            onClick={() => tryOut(main.file)}
          >
            Try it
          </Button>
        )}
        <Button variant="primary" autoFocus onClick={closeDialog}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
