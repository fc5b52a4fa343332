import { Download } from "lucide-react";
import { useMemo } from "react";
import { scenarioNames } from "../../../schemas/project.ts";
import { sweepCsv, tunablesOf } from "../../../simulator/index.ts";
import { download } from "../../model/debugger/download.ts";
import { useProject } from "../../model/document/index.ts";
import { givesSameResults } from "../../model/run/used-by-run.ts";
import { useRun } from "../../model/run/viewer.ts";
import { cancelSweep, runSweep, type SweepChoices, useSweep } from "../../model/tune/sweep-run.ts";
import { readValues, suggestedValues } from "../../model/tune/values.ts";
import { Button, EmptyState, Field, IconButton, Messages, NumberField, Select } from "../../ui/index.ts";
import { flushPending } from "../../ui/pending.ts";
import { SweepChart } from "./sweep-chart.tsx";
import "./sweep.css";

const MOST_SEEDS = 500;
const plainOptions = (values: readonly string[]) => values.map((value) => ({ value, label: value }));
const choose = (change: Partial<SweepChoices>) =>
  useSweep.setState(({ choices }) => ({ choices: { ...choices, ...change } }));

function SweepForm() {
  const project = useProject();
  const { choices, progress } = useSweep();
  const previewed = useRun((run) => run.scenario);
  const scenario = [choices.scenario, previewed].find((each) => project.scenario.has(each ?? ""));
  const cast = project.scenario.get(scenario ?? "")?.agents ?? [];
  const agent = cast.find(({ id }) => id === choices.agent) ?? cast.find(({ player }) => !player) ?? cast[0];
  const tunables = [...tunablesOf(project, agent?.agentType ?? "")].filter(
    ([, { type }]) => type !== "entity" && type !== "point",
  );
  const [name, tunable] =
    tunables.find(([each]) => each === choices.name) ?? tunables.find(([, { value }]) => value) ?? tunables[0] ?? [];
  const text = (name === choices.name ? choices.values : undefined) ?? (tunable ? suggestedValues(tunable) : "");
  const values = tunable ? readValues(text, tunable) : [];

  function start(): void {
    flushPending();
    if (scenario && agent && name) runSweep(scenario, agent.id, name, values, useSweep.getState().choices.seedCount);
  }

  return (
    <div className="sweep-form">
      <Field label="Scenario">
        <Select
          label="Scenario to tune"
          value={scenario}
          options={scenarioNames(project).map((value) => ({
            value,
            label: project.scenario.get(value)?.name || value,
          }))}
          onChange={(next) => choose({ scenario: next })}
        />
      </Field>
      <Field label="Agent">
        <Select
          label="Agent to tune"
          value={agent?.id}
          options={plainOptions(cast.map(({ id }) => id))}
          onChange={(next) => choose({ agent: next })}
        />
      </Field>
      <Field label="Vary">
        <Select
          label="Variable or limit"
          value={name}
          options={tunables.map(([value, { unit, isLimit }]) => {
            return { value, label: unit ? `${value} (${unit})` : value, group: isLimit ? "Limits" : "Variables" };
          })}
          onChange={(next) => choose({ name: next, values: undefined })}
        />
      </Field>
      <Field label="Values" hint="With commas between them.">
        <input
          className="input"
          aria-label="Values to try"
          value={text}
          onChange={({ target }) => choose({ name, values: target.value })}
        />
      </Field>
      <Field label="Seeds">
        <NumberField
          label="Seeds for each value"
          value={choices.seedCount}
          whole
          min={1}
          max={MOST_SEEDS}
          onCommit={(seedCount) => choose({ seedCount })}
        />
        {progress ? (
          <Button onClick={cancelSweep}>Cancel</Button>
        ) : (
          <Button variant="primary" disabled={values.length === 0} onClick={start}>
            Run the sweep
          </Button>
        )}
      </Field>
    </div>
  );
}

function SweepOutcome() {
  const { choices, outcome, progress, fault } = useSweep();
  const project = useProject();
  const [swept, scenario = ""] = [outcome?.project, outcome?.sweep.scenario];
  const isStale = useMemo(() => !!swept && !givesSameResults(swept, project, scenario), [swept, project, scenario]);
  if (fault) return <Messages problems={[{ severity: "error", message: fault }]} />;
  if (!outcome || (!progress && outcome.rows.every(({ runs }) => runs.length === 0)))
    return (
      <EmptyState title="Tune by outcome">
        Try several values on many seeds, and see which wins more often or laps sooner.
      </EmptyState>
    );
  const { sweep, rows, done, total } = outcome;
  const warning = isStale
    ? "Edited since: this chart is out of date. Run the sweep again."
    : !progress && done < total && `Cancelled after ${done} of ${total} runs: the means are incomplete.`;
  const metrics = [...new Set(rows.flatMap((row) => Object.keys(row.metrics)))].filter((each) =>
    rows.some((row) => row.metrics[each] !== null),
  );
  const varies = (each: string) => new Set(rows.map((row) => row.metrics[each])).size > 1;
  const usual = [choices.metric, "bestLap", "winRate"].find((each) => metrics.includes(each ?? ""));
  const metric = usual ?? metrics.find(varies) ?? metrics[0];
  return (
    <>
      <div className="row">
        <Select
          label="Metric"
          value={metric}
          options={plainOptions(metrics)}
          onChange={(next) => choose({ metric: next })}
        />
        {progress && <progress aria-label="Sweep progress" value={progress.done} max={progress.total} />}
        {warning ? (
          <span className="sweep-warning spacer" role="status">
            {warning}
          </span>
        ) : (
          <span className="muted truncate spacer">
            {progress ? `${done} of ${total}` : "The line is the mean. Click a dot to play that run."}
          </span>
        )}
        <IconButton
          icon={Download}
          label="Export as CSV"
          disabled={!metric || isStale || done < total}
          onClick={() => download(`${sweep.scenario}-${sweep.vary[0]?.name}.csv`, sweepCsv(rows), "text/csv")}
        />
      </div>
      {metric && <SweepChart sweep={sweep} rows={rows} metric={metric} isStale={isStale} />}
    </>
  );
}

export function SweepPanel() {
  return (
    <section className="sweep" aria-label="Tune">
      <SweepForm />
      <div className="sweep-outcome">
        <SweepOutcome />
      </div>
    </section>
  );
}
