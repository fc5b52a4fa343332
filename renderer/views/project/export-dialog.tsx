import { Upload } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { counted } from "../../../common/counted.ts";
import { getOwn, isRecord } from "../../../common/records.ts";
import { engineOf } from "../../../schemas/catalogue/ports.ts";
import { ENGINE_LABELS, type Engine } from "../../../schemas/formats/engines.ts";
import { isDirty, projectOf, revealLine, saveProject, useDocuments } from "../../model/document/index.ts";
import { host } from "../../model/host/index.ts";
import { remember, setting } from "../../model/host/settings.ts";
import type { Command } from "../../ui/commands/index.ts";
import { Button, closeDialog, Dialog, showDialog, toast } from "../../ui/index.ts";
import { Fault } from "./fault.tsx";
import { FolderPicker } from "./folder-picker.tsx";

/** By project. They are the user's settings and not the project's, so that no project can choose where Sortie writes. */
function exportFolders(): Record<string, unknown> {
  const stored = setting("exportFolders");
  return isRecord(stored) ? stored : {};
}

function contentsFor(engine: Engine): string {
  return engine === "js"
    ? "bundle.json for the game to load, with TypeScript bindings and JSON Schemas"
    : `programs.txt for the game to load, with ${ENGINE_LABELS[engine]} bindings`;
}

const MOST_ERRORS_SHOWN = 5;

function Errors() {
  const errors = useDocuments((state) => state.problems).filter(({ severity }) => severity === "error");
  if (errors.length === 0) return null;
  return (
    <div role="alert">
      <p className="message" data-severity="error">
        {counted(errors.length, "error")} must be mended first:
      </p>
      {errors.slice(0, MOST_ERRORS_SHOWN).map(({ file, line, column, message }) => (
        <button
          key={`${file} ${line} ${column} ${message}`}
          type="button"
          className="list-row"
          title={message}
          onClick={() => {
            closeDialog();
            revealLine(file, line, column);
          }}
        >
          <span className="truncate">{message}</span>
          <span className="muted">{file}</span>
        </button>
      ))}
    </div>
  );
}

function ExportDialog({ project }: { project: string }) {
  const last = getOwn(exportFolders(), project);
  const [folder, setFolder] = useState(
    typeof last === "string" ? last : `${project}${project.includes("\\") ? "\\" : "/"}export`,
  );
  const [isBrowsing, setBrowsing] = useState(false);
  const [fault, setFault] = useState<string>();
  const engine = useDocuments((state) => engineOf(projectOf(state)));
  const hasEdits = useDocuments((state) => isDirty(state));
  const hasErrors = useDocuments(({ problems }) => problems.some(({ severity }) => severity === "error"));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await saveProject(host))) return;
    const outcome = await host.exportProject({ project, folder });
    if (!outcome.ok) return setFault(outcome.message);
    remember("exportFolders", { ...exportFolders(), [project]: folder });
    closeDialog();
    toast(`Exported to ${outcome.value}.`);
  }

  async function choose(chosen: string): Promise<undefined> {
    setFolder(chosen);
    setBrowsing(false);
  }

  async function browse(): Promise<void> {
    if (!host.desktop) return setBrowsing(true);
    const chosen = await host.desktop.chooseFolder("Export to");
    if (!chosen.ok) setFault(chosen.message);
    else if (chosen.value) setFolder(chosen.value);
  }

  if (isBrowsing) return <FolderPicker wants="export" onChoose={choose} onClose={() => setBrowsing(false)} />;
  return (
    <Dialog
      title="Export to a game"
      description={`Choose a folder. It gets ${contentsFor(engine)}. The engine is in the project's settings.`}
      onClose={closeDialog}
    >
      <form onSubmit={submit}>
        <div className="row">
          <input
            className="input"
            aria-label="Folder"
            spellCheck={false}
            value={folder}
            onChange={({ target }) => setFolder(target.value)}
          />
          <Button onClick={browse}>Browse…</Button>
        </div>
        <Errors />
        <Fault message={fault} />
        <div className="dialog-buttons">
          <Button onClick={closeDialog}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={hasErrors || folder.trim() === ""}>
            {hasEdits ? "Save and export" : "Export"}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export const exportCommand = {
  id: "file.export",
  label: "Export to a game…",
  icon: Upload,
  keys: ["Mod+Shift+E"],
  whileTyping: true,
  menu: "File",
  run: () => showDialog(<ExportDialog project={useDocuments.getState().folder ?? ""} />),
} satisfies Command;
