import { CircleX, ListFilter, Plus, Trash2 } from "lucide-react";
import { type ComponentType, memo, useEffect, useRef, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import { hasErrors } from "../../../schemas/problems/problem.ts";
import { isBroken, isDirty, openTab, titleOf, useDocuments, useFile } from "../../model/document/index.ts";
import { KIND_LOOKS, type ListedKind, toneOfFile } from "../../model/files/kinds.ts";
import { askToDeleteFile } from "../../model/questions/ask-first.ts";
import { useRun } from "../../model/run/viewer.ts";
import { useFilesOfScenario } from "../../model/scenario/files-of-scenario.ts";
import { CommandMenu, runCommand } from "../../ui/commands/index.ts";
import { IconButton, Section, Swatch } from "../../ui/index.ts";

export function UnsavedDot({ path }: { path: string }) {
  return (
    useDocuments((state) => isDirty(state, path)) && (
      <span className="unsaved-dot" role="img" aria-label="unsaved" title="Unsaved" />
    )
  );
}

const FILE_COMMANDS = ["file.rename", "file.duplicate", "file.usages", "file.delete"];

interface FilesPanelProps {
  /** How a scenario did in its tests. */
  Score: ComponentType<{ name: string }>;
}

const FileRow = memo(({ path, isInScenario, Score }: FilesPanelProps & { path: string; isInScenario: boolean }) => {
  const file = useFile(path);
  const isActive = useDocuments((state) => state.activeTab === path);
  const isFaulty = useDocuments((state) => hasErrors(state.problems.filter((problem) => problem.file === path)));
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isActive) row.current?.scrollIntoView({ block: "nearest" });
  }, [isActive]);
  if (!file) return null;
  const title = titleOf(file);
  return (
    <div ref={row} className="file-row" data-in-scenario={isInScenario}>
      <CommandMenu ids={FILE_COMMANDS}>
        <button
          onContextMenu={() => openTab(path)}
          onDoubleClick={() => runCommand("file.rename")}
          type="button"
          className="list-row"
          aria-label={title}
          aria-current={isActive}
          title={path}
          onClick={() => openTab(path)}
        >
          <Swatch tone={toneOfFile(file)} />
          <span className="truncate">{title}</span>
          <UnsavedDot path={path} />
          {(isFaulty || isBroken(file)) && <CircleX size={13} color="var(--red)" aria-label="has errors" />}
          {file.kind === "scenario" && <Score name={file.name} />}
        </button>
      </CommandMenu>
      <IconButton small icon={Trash2} label={`Delete ${title}`} onClick={() => askToDeleteFile(file)} />
    </div>
  );
});

interface KindListProps extends FilesPanelProps {
  kind: ListedKind;
  /** The paths that the chosen scenario uses. They come first. With no scenario, it is empty. */
  inScenario: ReadonlySet<string>;
  hidesOthers: boolean;
}

function KindList({ kind, inScenario, hidesOthers, Score }: KindListProps) {
  const paths = useDocuments(
    useShallow(({ files }) =>
      [...files.values()]
        .filter((file) => file.kind === kind)
        .sort((a, b) => titleOf(a).localeCompare(titleOf(b)))
        .map((file) => file.path),
    ),
  );
  const used = paths.filter((path) => inScenario.size === 0 || inScenario.has(path));
  const others = hidesOthers ? [] : paths.filter((path) => !used.includes(path));
  return (
    <Section
      foldable
      title={KIND_LOOKS[kind].heading}
      actions={
        <IconButton small icon={Plus} label={`New ${FORMATS[kind].label}`} onClick={() => runCommand(`new.${kind}`)} />
      }
    >
      {[...used, ...others].map((path) => (
        <FileRow Score={Score} key={path} path={path} isInScenario={used.includes(path)} />
      ))}
    </Section>
  );
}

const KINDS = Object.keys(KIND_LOOKS) as ListedKind[];
/** With more files than this, whole kinds are out of sight. */
const FILES_IN_SIGHT = 12;

export function FilesPanel({ Score }: FilesPanelProps) {
  const isLong = useDocuments(({ files }) => files.size > FILES_IN_SIGHT);
  const scenario = useRun((run) => run.scenario);
  const inScenario = useFilesOfScenario(scenario);
  const [hidesOthers, setHidesOthers] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  return (
    <nav className="files" aria-label="Files">
      {isLong && (
        <div className="row">
          {KINDS.map((kind, at) => (
            <IconButton
              small
              key={kind}
              icon={KIND_LOOKS[kind].icon}
              label={`Go to ${KIND_LOOKS[kind].heading.toLowerCase()}`}
              style={{ color: `var(--${KIND_LOOKS[kind].tone})` }}
              onClick={() => list.current?.children[at]?.scrollIntoView()}
            />
          ))}
          <IconButton
            small
            icon={ListFilter}
            label="Only the files that are playing"
            pressed={hidesOthers}
            onClick={() => setHidesOthers(!hidesOthers)}
          />
        </div>
      )}
      <div ref={list} className="panel-scroll list">
        {KINDS.map((kind) => (
          <KindList Score={Score} key={kind} kind={kind} inScenario={inScenario} hidesOthers={isLong && hidesOthers} />
        ))}
      </div>
    </nav>
  );
}
