import { type FormEvent, type ReactElement, useCallback, useState } from "react";
import { GAME_KIND_IDS, GAME_KINDS, type GameKindId } from "../../../schemas/game-kinds.ts";
import { host } from "../../model/host/index.ts";
import { Button, Dialog, Segmented } from "../../ui/index.ts";
import { Fault } from "./fault.tsx";
import { FolderPicker } from "./folder-picker.tsx";
import { useAnswer } from "./use-answer.ts";

export type ProjectStart = GameKindId | "empty";

interface NewProjectDialogProps {
  /** The one that is chosen at first. */
  start: ProjectStart;
  /** Answers with why it failed, if it did. */
  onCreate(project: { name: string; folder: string; kind?: GameKindId }): Promise<string | undefined>;
  onClose(): void;
}

const UNNAMED = "My project";
const STARTS = [
  { value: "empty" as const, label: "Empty" },
  ...GAME_KIND_IDS.map((value) => ({ value, label: GAME_KINDS[value].label })),
];

export function NewProjectDialog({ start: firstStart, onCreate, onClose }: NewProjectDialogProps): ReactElement {
  const [start, setStart] = useState(firstStart);
  const kind = start === "empty" ? undefined : start;
  const [typedName, setTypedName] = useState("");
  const [place, setPlace] = useState<string>();
  // Until the user types a folder, it follows the name.
  const [typedFolder, setTypedFolder] = useState<string>();
  const [isBrowsing, setBrowsing] = useState(false);
  const [fault, setFault] = useState<string>();
  const name = typedName.trim() || UNNAMED;
  const suggest = useCallback(() => host.suggestFolder({ name, place }), [name, place]);
  const suggestion = useAnswer(suggest).value;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const folder = typedFolder?.trim() ? { ok: true as const, value: typedFolder } : await suggest();
    setFault(folder.ok ? await onCreate({ name, folder: folder.value, kind }) : folder.message);
  }

  async function choosePlace(folder: string): Promise<undefined> {
    setPlace(folder);
    setTypedFolder(undefined);
    setBrowsing(false);
  }

  async function browse(): Promise<void> {
    if (!host.desktop) return setBrowsing(true);
    const chosen = await host.desktop.chooseFolder("Choose a place for the project");
    if (!chosen.ok) setFault(chosen.message);
    else if (chosen.value) await choosePlace(chosen.value);
  }

  if (isBrowsing) return <FolderPicker wants="place" onChoose={choosePlace} onClose={() => setBrowsing(false)} />;
  return (
    <Dialog
      title="New project"
      description={kind ? GAME_KINDS[kind].description : "An empty cave, with one enemy and a player."}
      onClose={onClose}
    >
      <form onSubmit={submit}>
        <div className="new-project-fields">
          <label htmlFor="project-name">Name</label>
          <div className="input">
            <input
              id="project-name"
              value={typedName}
              placeholder={UNNAMED}
              autoComplete="off"
              onChange={({ target }) => setTypedName(target.value)}
            />
          </div>
          <label htmlFor="project-folder">Folder</label>
          <div className="row">
            <div className="input">
              <input
                id="project-folder"
                value={typedFolder ?? suggestion ?? ""}
                autoComplete="off"
                spellCheck={false}
                onChange={({ target }) => setTypedFolder(target.value)}
              />
            </div>
            <Button onClick={browse}>Browse…</Button>
          </div>
          <span aria-hidden>Game</span>
          <Segmented<ProjectStart> label="Kind of game" value={start} options={STARTS} onChange={setStart} />
        </div>
        <Fault message={fault} />
        <div className="dialog-buttons">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Create
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
