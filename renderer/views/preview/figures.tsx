import type { Figure } from "../../../simulator/stage/frame.ts";
import { useSampled } from "../../model/run/use-sampled.ts";
import type { RunView } from "../../model/run/viewer.ts";

const LOW_SHARE = 0.25;

const watchedIn = ({ frame, watched }: RunView) => frame?.agents.find(({ id }) => id === watched);

function Gauge({ share }: Required<Pick<Figure, "share">>) {
  return (
    <span className="gauge" data-low={share < LOW_SHARE}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

/** The watched agent's figures, which depend on its body. */
export function Figures() {
  const agent = useSampled(watchedIn);
  if (!agent?.figures) return null;
  return (
    <dl className="figures" aria-label={`Figures of ${agent.id}`}>
      {agent.figures.map(({ label, text, share }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {text}
            {share !== undefined && <Gauge share={share} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
