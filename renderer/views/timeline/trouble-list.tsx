import { agentsInWords, keyOfAlarm, type MergedAlarm } from "../../../simulator/index.ts";
import { goToMark } from "../../model/debugger/state.ts";
import { setIntended, useTrouble } from "../../model/debugger/trouble.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { useRun } from "../../model/run/viewer.ts";
import { Button } from "../../ui/index.ts";
import "./trouble-list.css";

function Alarms({ alarms, areIntended }: { alarms: readonly MergedAlarm[]; areIntended: boolean }) {
  return (
    <ul aria-label={areIntended ? "Intended" : "Trouble"}>
      {alarms.map((alarm) => (
        <li key={keyOfAlarm(alarm)} className="alarm">
          <span className="truncate muted" title={[alarm.agent, ...alarm.others].join(", ")}>
            <time>{secondsAt(alarm.tick)}</time> · {agentsInWords(alarm)}
          </span>
          <Button variant="link" onClick={() => setIntended(alarm, !areIntended)}>
            {areIntended ? "Flag again" : "Mark as intended"}
          </Button>
          <button type="button" className="alarm-text" onClick={() => goToMark(alarm)}>
            {alarm.text}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function TroubleList() {
  const trouble = useTrouble();
  const isGame = useRun((run) => !!run.flight);
  if (!trouble) return null;
  const { open, intended } = trouble;
  return (
    <>
      {open.length > 0 ? (
        <Alarms alarms={open} areIntended={false} />
      ) : (
        <p className="message">
          {isGame
            ? "No trouble so far. In a game, Sortie looks for states with no way on, machines that flip to and fro, transitions that never win, and more."
            : "No trouble so far. As the run plays, Sortie looks for misspelt events, conditions that cannot hold, states with no way on, actions that fail or override each other, and more."}
        </p>
      )}
      {intended.length > 0 && (
        <details className="intended-alarms">
          <summary className="muted">{intended.length} marked as intended</summary>
          <Alarms alarms={intended} areIntended />
        </details>
      )}
    </>
  );
}
