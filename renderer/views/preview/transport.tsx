import { Pause, Play, RotateCcw, StepForward } from "lucide-react";
import { useShallow } from "zustand/react/shallow";
import { canRun, TRANSPORT_KEYS } from "../../model/run/transport-commands.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/choices.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import "./transport.css";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16].map((speed) => ({ value: String(speed), label: `${speed}×` }));
const LARGEST_SEED = 2 ** 32 - 1;

const order = (type: "play" | "pause" | "step" | "restart") => () => send({ type });

export function PlayButtons() {
  const playing = useRun((run) => run.playing);
  const disabled = !useRun(canRun);
  return (
    <>
      <Button
        variant={playing ? undefined : "primary"}
        className="transport-play"
        icon={Play}
        tooltip="Play"
        keys={TRANSPORT_KEYS.play}
        aria-pressed={playing}
        disabled={disabled}
        onClick={order("play")}
      >
        Play
      </Button>
      <IconButton icon={Pause} label="Pause" keys={TRANSPORT_KEYS.play} disabled={disabled} onClick={order("pause")} />
      <IconButton
        icon={StepForward}
        label="Step"
        keys={TRANSPORT_KEYS.step}
        disabled={disabled}
        onClick={order("step")}
      />
    </>
  );
}

/** `isFixed` leaves out the choice of scenario and seed. */
export function Transport({ isFixed }: { isFixed?: boolean }) {
  const { scenario, scenarios, seed, speed } = useRun(
    useShallow(({ scenario, scenarios, seed, speed }) => ({ scenario, scenarios, seed, speed })),
  );
  const hasSeed = useRun((run) => !run.flight);

  return (
    <div className="transport" role="toolbar" aria-label="Run">
      <div className="transport-scenario" hidden={isFixed}>
        <Select
          label="Scenario"
          placeholder="No scenario"
          value={scenario}
          options={scenarios}
          onChange={(name) => send({ type: "scenario", name })}
        />
      </div>
      <IconButton icon={RotateCcw} label="Restart" keys={TRANSPORT_KEYS.restart} onClick={order("restart")} />
      <PlayButtons />
      <div className="transport-speed">
        <Select
          label="Speed"
          value={String(speed)}
          options={SPEEDS}
          onChange={(value) => send({ type: "speed", speed: Number(value) })}
        />
      </div>
      {hasSeed && (
        <span className="muted" aria-hidden>
          Seed
        </span>
      )}
      {isFixed && hasSeed && seed}
      <div className="transport-seed" hidden={isFixed}>
        <NumberField
          label="Seed"
          value={seed}
          whole
          min={0}
          max={LARGEST_SEED}
          onCommit={(next) => send({ type: "seed", seed: next })}
        />
      </div>
    </div>
  );
}
