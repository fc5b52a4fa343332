// The jumps and drops that a platformer can make in a level, drawn on its canvas.
import { create } from "zustand";
import { Ways } from "../../../runtime/platformer.ts";
import { LevelMap } from "../../../runtime/world.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import type { Project } from "../../../schemas/project.ts";
import { type Jumper, jumpersIn } from "../../../simulator/index.ts";
import { INK } from "../../model/world/canvas/palette.ts";
import type { Pen } from "../../model/world/canvas/pen.ts";

/** The agent type that was chosen, or null for none. */
export const useJumperChoice = create<string | null | undefined>(() => undefined);

export function jumpersAt(project: Project, path: string): Jumper[] {
  const name = nameOfPath(path);
  const level = project.level.get(name);
  return level ? jumpersIn(project, name, level) : [];
}

/** Until the user chooses, the first that is meant to get about. */
export function shownJumper(jumpers: readonly Jumper[], choice: string | null | undefined): Jumper | undefined {
  if (choice === null) return undefined;
  return jumpers.find(({ agentType }) => agentType === choice) ?? jumpers.find(({ roams }) => roams) ?? jumpers[0];
}

interface Arc {
  points: Point[];
  isDrop: boolean;
}

/** From the feet, so that an arc starts and ends on the ground. */
function arcsOf(level: Level, { limits }: Jumper): Arc[] {
  return Ways.of(LevelMap.of(level), limits).links.map(({ arc, leap }) => ({
    points: arc.map(({ x, y }): Point => [x, y - limits.radius]),
    isDrop: leap.vy === 0,
  }));
}

/** Finding the links would slow a drag, so it waits for this many milliseconds without an edit. */
const QUIET = 150;

export class JumpLinks {
  /** Another list whenever there is something else to draw. */
  arcs: readonly Arc[] = [];
  private project: Project | undefined;
  private choice: string | null | undefined;
  private timer: number | undefined;

  constructor(
    private readonly path: string,
    private readonly redraw: () => void,
  ) {}

  follow(project: Project, level: Level): void {
    const choice = useJumperChoice.getState();
    if (project === this.project && choice === this.choice) return;
    this.project = project;
    this.choice = choice;
    if (this.arcs.length > 0) this.arcs = [];
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const jumper = shownJumper(jumpersAt(project, this.path), choice);
      if (!jumper) return;
      this.arcs = arcsOf(level, jumper);
      this.redraw();
    }, QUIET);
  }

  draw(pen: Pen): void {
    for (const { points, isDrop } of this.arcs) {
      const style = { stroke: isDrop ? INK.warning : INK.good, width: 1.2, alpha: 0.7 };
      const [start, before = start, end] = [points[0], points.at(-3), points.at(-1)];
      if (!start || !before || !end) continue;
      pen.line(points, { ...style, dash: isDrop ? [3, 4] : undefined });
      pen.circle(start, 2 * pen.px, { fill: style.stroke, alpha: 0.7 });
      pen.chevron(end, (Math.atan2(end[1] - before[1], end[0] - before[0]) * 180) / Math.PI, 6, style);
    }
  }
}
