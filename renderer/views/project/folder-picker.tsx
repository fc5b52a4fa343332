import { ArrowUp, Folder, House, Workflow } from "lucide-react";
import { type FormEvent, type ReactElement, useCallback, useState } from "react";
import { host } from "../../model/host/index.ts";
import { Button, Dialog, IconButton } from "../../ui/index.ts";
import { Fault } from "./fault.tsx";
import { useAnswer } from "./use-answer.ts";

interface FolderPickerProps {
  /** A project to open, the place for a new one, or where to export. */
  wants: keyof typeof WORDS;
  /** Answers with what is wrong with the choice, if anything. */
  onChoose(folder: string): Promise<string | undefined>;
  onClose(): void;
}

const WORDS = {
  project: { title: "Open a project", description: "Choose a folder that holds sortie.json, or paste its path." },
  place: { title: "Choose a place", description: "The project gets a folder of its own inside this one." },
  export: { title: "Export to", description: "Choose a folder in your game." },
};

/** A browser's own picker never tells a page the path, so this one browses through the host. */
export function FolderPicker({ wants, onChoose, onClose }: FolderPickerProps): ReactElement {
  const [visit, setVisit] = useState<{ folder?: string }>({});
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const { value: listing, fault } = useAnswer(useCallback(() => host.listFolder(visit.folder), [visit]));
  const path = typed ?? listing?.folder ?? "";

  function goTo(folder: string | undefined): void {
    setVisit({ folder });
    setTyped(undefined);
    setRefusal(undefined);
  }

  async function choose(folder: string): Promise<void> {
    setRefusal(await onChoose(folder));
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // A typed folder that is no project is on the way to one.
    const typedListing = wants === "project" && typed !== undefined ? await host.listFolder(typed) : undefined;
    if (typedListing?.ok && !typedListing.value.isProject) goTo(typed);
    else await choose(path);
  }

  return (
    <Dialog {...WORDS[wants]} onClose={onClose}>
      <form onSubmit={submit}>
        <div className="row">
          <label className="input">
            <input
              aria-label="Folder"
              value={path}
              spellCheck={false}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <IconButton
            icon={ArrowUp}
            label="Up one folder"
            disabled={!listing?.parent}
            onClick={() => goTo(listing?.parent ?? undefined)}
          />
          <IconButton icon={House} label="Home folder" onClick={() => goTo(undefined)} />
        </div>
        <ul className="folder-list" aria-label="Folders">
          {listing?.folders.map(({ name, folder, isProject }) => (
            <li key={folder}>
              <button type="button" onClick={() => (isProject && wants === "project" ? choose(folder) : goTo(folder))}>
                {isProject ? <Workflow size={15} color="var(--blue)" aria-hidden /> : <Folder size={15} aria-hidden />}
                <span className="truncate spacer">{name}</span>
                {isProject && <span className="muted">Project</span>}
              </button>
            </li>
          ))}
          {listing?.folders.length === 0 && <li className="folder-none">No folders in here.</li>}
        </ul>
        <Fault message={refusal ?? fault} />
        <div className="dialog-buttons">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={path.trim() === ""}>
            {wants === "project" ? "Open" : "Choose"}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
