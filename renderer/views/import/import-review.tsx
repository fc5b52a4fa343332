import { useMemo, useRef, useState } from "react";
import { counted } from "../../../common/counted.ts";
import { getOwn } from "../../../common/records.ts";
import type { ImportChoices, ImportedSource, ImportPlan, Namesake } from "../../../host/contract.ts";
import { kindOfPath, nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import { useFile } from "../../model/document/index.ts";
import { Button, closeDialog, Dialog, Select, Toggle } from "../../ui/index.ts";
import { MissingFiles, Problems } from "./import-report.tsx";
import { LevelPicture } from "./level-picture.tsx";
import { type Choices, chooseFiles, type Planned, planFor, withFiles } from "./planning.ts";
import { RoleTable } from "./role-table.tsx";

interface SourceProps {
  source: ImportedSource;
  choices: ImportChoices;
  onChoose(choices: ImportChoices): void;
}

function SameSourceQuestion({ source, namesakes, choices, onChoose }: SourceProps & { namesakes: Namesake[] }) {
  const kind = kindOfPath(source.files[0] ?? "");
  const isSeveral = source.files.length > 1;
  const answer = (update: string | null, label: string) => (
    <label key={update}>
      <input
        type="radio"
        name={source.name}
        checked={choices.update === update}
        onChange={() => onChoose({ update })}
      />
      {label}
    </label>
  );
  return (
    <fieldset>
      <legend>Is this a new version of a file that you imported before?</legend>
      {namesakes.map(({ name, source: from }) =>
        answer(name, `Yes: update “${name}”${isSeveral ? ` and the other ${kind}s` : ""} from ${from}`),
      )}
      {answer(null, isSeveral ? `No: make new ${kind}s` : `No: make a new ${kind}`)}
    </fieldset>
  );
}

function Clashes({ source: { clashes }, choices, onChoose }: SourceProps) {
  const label = "Take the map's side, and give up those edits";
  return (
    <section>
      <h3>Changed both in the map and in Sortie</h3>
      <p>{clashes.join("; ")}</p>
      <div className="row">
        <Toggle
          label={label}
          value={choices.preferSource === true}
          onChange={(preferSource) => onChoose({ preferSource })}
        />
        {label}
      </div>
    </section>
  );
}

function MapAndRoles({ source, plan, choices, onChoose }: SourceProps & { plan: ImportPlan }) {
  const [shown, show] = useState(0);
  const path = source.files[shown] ?? source.files[0] ?? "";
  const unchanged = useFile(path)?.text;
  const text = plan.write.find((file) => file.path === path)?.text ?? unchanged;
  const level = useMemo(() => (text ? (JSON.parse(text) as Level) : undefined), [text]);
  return (
    <div className="import-map">
      <div>
        {source.files.length > 1 && (
          <Select
            label="Level shown"
            value={String(shown)}
            options={source.files.map((file, index) => ({ value: String(index), label: nameOfPath(file) }))}
            onChange={(index) => show(Number(index))}
          />
        )}
        {level && <LevelPicture level={level} label={`The level ${nameOfPath(path)}, as it would be imported`} />}
      </div>
      <div>
        <RoleTable
          rows={source.roles}
          chosen={choices.roles}
          onChoose={(key, role) => onChoose({ roles: { ...choices.roles, [key]: role } })}
        />
      </div>
    </div>
  );
}

/** Shows what an import would do, and takes the user's decisions. Each one plans the import again. */
export function ImportReview({ first, onImport }: { first: Planned; onImport(planned: Planned): void }) {
  const [wanted, setWanted] = useState({ files: first.files, choices: first.choices });
  const [planned, setPlanned] = useState(first);
  const [fault, setFault] = useState<string>();
  const requests = useRef(0);
  const { plan } = planned;

  async function replan(files: File[], choices: Choices): Promise<void> {
    setWanted({ files, choices });
    const request = ++requests.current;
    const outcome = await planFor(files, choices);
    if (request !== requests.current) return;
    const refusal = outcome.ok ? outcome.value.plan.problems.find(({ severity }) => severity === "error") : undefined;
    setFault(outcome.ok ? refusal && `${refusal.file}, line ${refusal.line}: ${refusal.message}` : outcome.message);
    if (outcome.ok && !refusal) setPlanned(outcome.value);
    else setWanted({ files: planned.files, choices: planned.choices });
  }

  const choicesFor = ({ name }: ImportedSource) => getOwn(wanted.choices, name) ?? {};
  /** An answer settles the doubt, but the question stays, so that it can be changed. */
  function namesakesOf({ name, namesakes }: ImportedSource): Namesake[] {
    const atFirst = first.plan.sources.find((source) => source.name === name)?.namesakes ?? [];
    return [...new Map([...atFirst, ...namesakes].map((each) => [each.name, each])).values()];
  }
  const isAnswered = plan.sources.every(
    (each) => namesakesOf(each).length === 0 || choicesFor(each).update !== undefined,
  );
  const isUpToDate = planned.files === wanted.files && planned.choices === wanted.choices;
  const hasRoles = plan.sources.some(({ roles }) => roles.length > 0);

  function importNow(): void {
    closeDialog();
    onImport(planned);
  }

  return (
    <Dialog
      title={`Import ${plan.sources.length > 1 ? counted(plan.sources.length, "file") : plan.sources[0]?.name}`}
      description={
        hasRoles ? "Check what each part of the map becomes. Your choices are remembered." : "Nothing has changed yet."
      }
      onClose={closeDialog}
    >
      <div className="import-report">
        {plan.sources.map((source) => {
          const choices = choicesFor(source);
          const onChoose = (change: ImportChoices) =>
            replan(wanted.files, { ...wanted.choices, [source.name]: { ...choices, ...change } });
          const props = { source, choices, onChoose };
          const namesakes = namesakesOf(source);
          return (
            <div key={source.name} className="import-source">
              {plan.sources.length > 1 && <h3>{source.name}</h3>}
              {namesakes.length > 0 && <SameSourceQuestion {...props} namesakes={namesakes} />}
              {source.clashes.length > 0 && <Clashes {...props} />}
              {source.roles.length > 0 && <MapAndRoles {...props} plan={plan} />}
            </div>
          );
        })}
        <MissingFiles
          missing={plan.missing}
          onAdd={() => chooseFiles((more) => replan(withFiles(wanted.files, more), wanted.choices))}
        />
        {plan.problems.length > 0 && (
          <details>
            <summary>{counted(plan.problems.length, "warning")}</summary>
            <Problems problems={plan.problems} />
          </details>
        )}
      </div>
      {fault && (
        <div className="message" data-severity="error" role="alert">
          {fault}
        </div>
      )}
      <div className="dialog-buttons">
        <Button onClick={closeDialog}>Cancel</Button>
        <Button variant="primary" autoFocus disabled={!isAnswered || !isUpToDate} onClick={importNow}>
          Import
        </Button>
      </div>
    </Dialog>
  );
}
