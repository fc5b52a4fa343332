import type { AgentView } from "../../../simulator/stage/frame.ts";
import { useSampled } from "../../model/run/use-sampled.ts";
import { type RunView, useRun } from "../../model/run/viewer.ts";

/** Out of sight, the list is for screen readers: it must not slow a crowd down. */
const MOST_ROWS_UNSEEN = 30;

const agentsOf = (run: RunView) => run.frame?.agents;

const metres = (value: number) => (Number.isNaN(value) ? "" : value.toFixed(1));

export function AgentList({ visible, onPick }: { visible: boolean; onPick(agent: AgentView): void }) {
  const watched = useRun((run) => run.watched);
  // A game has its own idea of health.
  const hasHealth = !useRun((run) => run.isAttached || !!run.flight);
  const agents = (useSampled(agentsOf) ?? []).filter(
    (agent, index) => visible || index < MOST_ROWS_UNSEEN || agent.player || agent.id === watched,
  );
  // The watched body's own figures, so that the cars of a race or the planes of a duel can be compared.
  const figures = (visible && agents.find(({ id }) => id === watched)?.figures) || [];
  const figureLabels = figures.map(({ label }) => label).filter((label) => label !== "Health");
  return (
    <div className="agent-list" data-visible={visible}>
      <table aria-label="Agents">
        <thead>
          <tr>
            {["Agent", "State", "x (m)", "y (m)", ...(hasHealth ? ["Health"] : []), ...figureLabels].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {agents.map((agent) => (
            <tr key={agent.id} data-agent={agent.id} aria-current={agent.id === watched}>
              <th scope="row">
                {visible ? (
                  <button type="button" onClick={() => onPick(agent)}>
                    <i style={{ background: agent.colour }} />
                    {agent.id}
                  </button>
                ) : (
                  agent.id
                )}
              </th>
              <td>{agent.alive ? agent.state : "Destroyed"}</td>
              <td>{metres(agent.x)}</td>
              <td>{metres(agent.y)}</td>
              {hasHealth && <td>{Math.round(agent.health * 100)}%</td>}
              {figureLabels.map((label) => (
                <td key={label}>{agent.figures?.find((figure) => figure.label === label)?.text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
