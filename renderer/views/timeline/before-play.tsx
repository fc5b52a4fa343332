import { useRun } from "../../model/run/viewer.ts";

export function BeforePlay() {
  const cause = useRun(({ isAttached, flight }) =>
    isAttached ? "As the game runs, each" : flight ? "Each" : "Press Play. Each",
  );
  return (
    <div className="before-play">
      <p className="muted">{cause} agent's states appear here, and you can drag back to any moment.</p>
    </div>
  );
}
