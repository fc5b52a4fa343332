import "./variables.css";
import { ChartLine, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Shape } from "../../../schemas/formats/shapes.ts";
import type { Value } from "../../../schemas/formats/values.ts";
import { isSamePlot, togglePlot, useDebugging } from "../../model/debugger/state.ts";
import type { Readable } from "../../model/graph/scene/wording.ts";
import { useLiveAgent } from "../../model/run/live.ts";
import { canChange } from "../../model/run/transport-commands.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { readingInWords } from "../../model/variables/readings.ts";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { IconButton } from "../../ui/index.ts";
import { Popover } from "../../ui/popover.tsx";

export function EntityName({ id }: { id: Value }) {
  return useRun(({ entityNames }) => entityNames.get(Number(id))) ?? `entity ${id}`;
}

/** A list or tally in a line, with its entities by name. The whole of a long one is in its tooltip. */
export function Items({ shape, value }: { shape: Shape; value: Value | undefined }) {
  const words = useRun(({ entityNames }) => {
    const nameOf = (id: Value | undefined) => (id ? (entityNames.get(Number(id)) ?? `entity ${id}`) : "none");
    const inWords = (item: Value) => {
      if (shape.type === "tally" && Array.isArray(item)) return `${nameOf(item[0])}: ${readingInWords(item[1] ?? 0)}`;
      return shape.of === "entity" ? nameOf(item) : readingInWords(item);
    };
    return (Array.isArray(value) ? value : []).map(inWords).join(", ");
  });
  return <span title={words}>{words || "empty"}</span>;
}

interface LiveVariableProps {
  name: string;
  of: Readable;
  /** The watched agent's. None if it runs another behaviour. */
  value: Value | undefined;
  /** The row. */
  children: ReactNode;
}

/** Gives a row of the Variables panel the buttons that plot and change the running value. */
export function LiveVariable({ name, of, value, children }: LiveVariableProps) {
  const agent = useLiveAgent()?.agent ?? "";
  const plot = { agent, variable: name };
  const isPlotted = useDebugging(({ plots }) => plots.some((each) => isSamePlot(each, plot)));
  const canPlot = useRun(({ flight }) => flight?.recorded?.includes(name) ?? true);
  const canSet = useRun(canChange);
  const set = (next: Value) => send({ type: "intervene", action: { type: "set", ...plot, value: next } });
  return (
    <div className="live-variable" data-plotted={isPlotted}>
      {children}
      {value !== undefined && (
        <span className="live-variable-tools">
          {canSet && !of.isSense && of.type !== "entity" && (
            <Popover
              title={`${name} of ${agent}`}
              trigger={<IconButton small icon={Pencil} label={`Change ${name} in this run`} />}
            >
              <div className="row">
                <ValueField label="Value in this run" of={of} value={value} onCommit={set} />
              </div>
            </Popover>
          )}
          {canPlot && (of.type === "number" || of.type === "boolean") && (
            <IconButton
              small
              icon={ChartLine}
              label={`Plot ${name}`}
              pressed={isPlotted}
              onClick={() => togglePlot(plot)}
            />
          )}
        </span>
      )}
    </div>
  );
}
