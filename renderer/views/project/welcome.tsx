import { FolderOpen, GraduationCap, Plus } from "lucide-react";
import { type DragEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { OpenedProject, Outcome, Sample } from "../../../host/contract.ts";
import { warmUpElk } from "../../model/graph/elk-worker.ts";
import { host } from "../../model/host/index.ts";
import { remember } from "../../model/host/settings.ts";
import { Button } from "../../ui/index.ts";
import { Fault } from "./fault.tsx";
import { FolderPicker } from "./folder-picker.tsx";
import { GameKinds } from "./game-kinds.tsx";
import { Illustration } from "./illustration.tsx";
import { NewProjectDialog, type ProjectStart } from "./new-project-dialog.tsx";
import { RecentProjects } from "./recent-projects.tsx";
import { Samples } from "./samples.tsx";
import "./welcome.css";

async function copySample({ id, name }: Sample): Promise<Outcome<OpenedProject>> {
  const folder = await host.suggestFolder({ name });
  return folder.ok ? host.createProject({ folder: folder.value, sample: id }) : folder;
}

async function startGuided(): Promise<Outcome<OpenedProject>> {
  const name = "My first enemy";
  const folder = await host.suggestFolder({ name });
  const made = folder.ok ? await host.createProject({ folder: folder.value, name }) : folder;
  if (made.ok) remember("guide", { folder: made.value.folder, passed: [] });
  return made;
}

export function Welcome({ onOpened }: { onOpened: (project: OpenedProject) => void }): ReactElement {
  const [dialog, setDialog] = useState<ProjectStart | "open">();
  const [fault, setFault] = useState<string>();
  // A double click must not make two copies.
  const isOpening = useRef(false);
  useEffect(warmUpElk, []);

  /** Answers with why it failed, if it did. */
  async function enter(open: () => Promise<Outcome<OpenedProject>>): Promise<string | undefined> {
    if (isOpening.current) return undefined;
    isOpening.current = true;
    const outcome = await open();
    isOpening.current = false;
    if (!outcome.ok) return outcome.message;
    onOpened(outcome.value);
    return undefined;
  }

  const openFolder = (folder: string): Promise<string | undefined> => enter(() => host.openProject(folder));
  const closeDialog = (): void => setDialog(undefined);

  async function chooseProject(): Promise<void> {
    if (!host.desktop) return setDialog("open");
    const chosen = await host.desktop.chooseFolder("Open a project");
    if (!chosen.ok) setFault(chosen.message);
    else if (chosen.value) setFault(await openFolder(chosen.value));
  }

  async function drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const path = file && host.desktop?.pathOfDroppedFile(file);
    if (path) setFault(await openFolder(path));
    else if (file) setFault("A browser does not tell Sortie where a dropped folder is. Use Open folder instead.");
  }

  return (
    <main className="welcome" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div className="welcome-page">
        <header>
          <h1>Sortie</h1>
          <p>Draw an enemy's behaviour as state machines and trees, press Play, and watch it think.</p>
          <div className="row">
            <Button variant="primary" icon={GraduationCap} onClick={() => enter(startGuided).then(setFault)}>
              Make your first enemy
            </Button>
            <Button icon={Plus} onClick={() => setDialog("empty")}>
              New project
            </Button>
            <Button icon={FolderOpen} onClick={chooseProject}>
              Open folder
            </Button>
          </div>
          <Fault message={fault} />
        </header>
        <Illustration />
        <GameKinds onChoose={setDialog} />
        <RecentProjects onOpen={(folder) => openFolder(folder).then(setFault)} />
        <Samples onOpen={(sample) => enter(() => copySample(sample)).then(setFault)} />
      </div>
      {dialog === "open" && <FolderPicker wants="project" onChoose={openFolder} onClose={closeDialog} />}
      {dialog && dialog !== "open" && (
        <NewProjectDialog
          start={dialog}
          onCreate={(project) => enter(() => host.createProject(project))}
          onClose={closeDialog}
        />
      )}
    </main>
  );
}
