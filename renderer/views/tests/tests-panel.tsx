import { CircleCheck, CircleDashed, CircleX, FlaskConical, Pencil, Play, Square } from "lucide-react";
import { useState } from "react";
import { scenarioNames } from "../../../schemas/project.ts";
import type { CheckReport } from "../../../simulator/index.ts";
import { openTab, pathOfName, setView, useDocuments, useProject } from "../../model/document/index.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { checkResults } from "../../model/testing/check-results.ts";
import { cancelTests, runTests, useTests } from "../../model/testing/test-run.ts";
import type { Command } from "../../ui/commands/index.ts";
import { Button, EmptyState, IconButton, NumberField } from "../../ui/index.ts";
import { ScenarioScore } from "./scenario-score.tsx";
import "./testing.css";

const SEEDS_SHOWN_AT_FIRST = 8;

export const runTestsCommand = {
  id: "tests.run",
  label: "Run all checks",
  icon: FlaskConical,
  keys: ["F7"],
  menu: "Preview",
  run: () => runTests(),
} satisfies Command;

function playSeed(scenario: string, seed: number): void {
  send({ type: "scenario", name: scenario });
  send({ type: "seed", seed });
  send({ type: "play" });
}

function editScenario(name: string): void {
  const path = pathOfName(useDocuments.getState(), "scenario", name) ?? "";
  openTab(path);
  setView(path, "visual");
}

function CheckRow({ scenario, seeds, check }: { scenario: string; seeds: number; check: CheckReport }) {
  const { name, passed, share, failedSeeds, reasons } = check;
  const [showsAll, setShowsAll] = useState(false);
  const hidden = failedSeeds.length - SEEDS_SHOWN_AT_FIRST;
  const Icon = passed ? CircleCheck : CircleX;
  return (
    <li className="check-row">
      <Icon size={14} color={`var(--${passed ? "green" : "red"})`} aria-label={passed ? "Passed" : "Failed"} />
      <span>{name}</span>
      <span className="muted">
        {seeds - failedSeeds.length}/{seeds}
        {share < 1 && `, needs ${Math.round(share * 100)} %`}
      </span>
      {failedSeeds.slice(0, showsAll ? undefined : SEEDS_SHOWN_AT_FIRST).map((seed, index) => (
        <Button
          key={seed}
          className="seed"
          aria-label={`Play seed ${seed}`}
          tooltip={`Play seed ${seed}. ${reasons[index]}`}
          onClick={() => playSeed(scenario, seed)}
        >
          <Play size={10} aria-hidden />
          {seed}
        </Button>
      ))}
      {hidden > 0 && (
        <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show ${hidden} more`}
        </Button>
      )}
      {!passed && <span className="muted check-reason">{reasons[0]}</span>}
    </li>
  );
}

function ScenarioChecks({ name, isChosen }: { name: string; isChosen: boolean }) {
  const project = useProject();
  const latest = useTests(({ reports }) => reports.get(name));
  const { name: title = name, checks = [] } = project.scenario.get(name) ?? {};
  return (
    <section className="scenario-checks" aria-current={isChosen} aria-label={`Checks of ${title}`}>
      <div className="row">
        <strong className="truncate">{title}</strong>
        <ScenarioScore name={name} />
        <IconButton small icon={FlaskConical} label={`Run the checks of ${title}`} onClick={() => runTests([name])} />
        <IconButton small icon={Pencil} label={`Edit the checks of ${title}`} onClick={() => editScenario(name)} />
        {latest && latest.project !== project && <span className="muted">Edited since</span>}
      </div>
      <ul>
        {checkResults(project, name, latest).map((result, at) =>
          result && latest ? (
            <CheckRow key={at} scenario={name} seeds={latest.report.seeds} check={result} />
          ) : (
            <li key={at} className="check-row muted">
              <CircleDashed size={14} aria-label="Not run" />
              {checks[at]?.name}
            </li>
          ),
        )}
      </ul>
    </section>
  );
}

function Controls() {
  const { firstSeed, seedCount, progress, fault } = useTests();
  return (
    <div className="row tests-controls">
      {progress ? (
        <Button icon={Square} onClick={cancelTests}>
          Cancel
        </Button>
      ) : (
        <Button
          icon={FlaskConical}
          tooltip="On the project as it stands, saved or not"
          keys={runTestsCommand.keys[0]}
          onClick={runTestsCommand.run}
        >
          {runTestsCommand.label}
        </Button>
      )}
      <span className="muted">on</span>
      <NumberField
        label="Number of seeds"
        value={seedCount}
        whole
        min={1}
        max={1000}
        onCommit={(next) => useTests.setState({ seedCount: next })}
      />
      <span className="muted">seeds from</span>
      <NumberField
        label="First seed"
        value={firstSeed}
        whole
        min={0}
        max={1e9}
        onCommit={(next) => useTests.setState({ firstSeed: next })}
      />
      {progress && <progress aria-label="Runs done" value={progress.done} max={progress.total} />}
      {progress && <span className="muted">{`${progress.done} of ${progress.total} runs`}</span>}
      {fault && (
        <span className="message" data-severity="error" role="alert">
          {fault}
        </span>
      )}
    </div>
  );
}

export function TestsPanel() {
  const project = useProject();
  const reports = useTests((state) => state.reports);
  const names = scenarioNames(project).filter((name) => project.scenario.get(name)?.checks?.length);
  const chosen = useRun((run) => run.scenario);
  const hasFailed = (name: string) =>
    Number(checkResults(project, name, reports.get(name)).some((result) => result?.passed === false));
  if (names.length === 0) {
    return (
      <EmptyState icon={FlaskConical} title="No checks yet">
        Open a scenario and add one, such as “reaches Chase within 10 s”.
      </EmptyState>
    );
  }
  return (
    <div className="tests">
      <Controls />
      {/* The key scrolls it back to the top, where the chosen scenario is. */}
      <div key={chosen} className="panel-scroll">
        {names
          .toSorted((a, b) => Number(b === chosen) - Number(a === chosen) || hasFailed(b) - hasFailed(a))
          .map((name) => (
            <ScenarioChecks key={name} name={name} isChosen={name === chosen} />
          ))}
      </div>
    </div>
  );
}
