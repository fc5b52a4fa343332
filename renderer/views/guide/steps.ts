import type { State } from "../../../schemas/formats/behaviour-types.ts";
import { mainBehaviour, type Project, scenarioNames } from "../../../schemas/project.ts";
import { walkBehaviour } from "../../../schemas/walk.ts";
import type { AgentView } from "../../../simulator/stage/frame.ts";

/** What the guide goes by: the project as it is, and the enemy as the preview shows it. */
export interface Progress {
  states: State[];
  /** The state that the enemy begins in, followed by those inside it. */
  opening: State[];
  waypoints: number;
  enemy: AgentView | undefined;
}

export interface Step {
  text: string;
  /** Selectors of what to press. The first that is on the page is ringed. */
  pointsAt: string[];
  isDone(progress: Progress): boolean;
  /** It is about a moment in a run, so once done it stays done. */
  isPassing?: boolean;
}

const withInner = (state: State): State[] => [state, ...(state.states ?? []).flatMap(withInner)];

export function progressOf(project: Project, agents: readonly AgentView[]): Progress {
  const [scenario = ""] = scenarioNames(project);
  const root = project.behaviour.get(mainBehaviour(project, scenario) ?? "")?.root;
  const objects = project.level.get(project.scenario.get(scenario)?.level ?? "")?.objects ?? [];
  const states = root ? walkBehaviour(root).flatMap((visit) => (visit.kind === "state" ? visit.element : [])) : [];
  const first = states.find(({ id }) => id === root?.initial) ?? states[0];
  return {
    states,
    opening: first ? withInner(first) : [],
    waypoints: objects.filter(({ type }) => type === "waypoint").length,
    enemy: agents.find(({ player }) => !player),
  };
}

const named = (label: string) => `[aria-label="${label}"]`;
const tabOf = (kind: string) => `.file-tab[data-active="false"] [title$=".${kind}.json"]`;
const ENEMY_TAB = tabOf("behaviour");
const PLAY = '.transport-play[aria-pressed="false"]';

const ways = ({ opening }: Progress) => opening.flatMap(({ transitions = [] }) => transitions);
const doesOtherThan = (type: string, states: State[]) => states.some((state) => state.do && state.do.type !== type);
const hasLeftFirstState = ({ enemy, opening: [first] }: Progress) =>
  !!enemy?.state && enemy.state !== (first?.name || first?.id);

export const STEPS: readonly Step[] = [
  {
    text: "An enemy is always in one state. Under Add, click State, type Patrol and press Enter.",
    pointsAt: [ENEMY_TAB, named("Add State")],
    isDone: ({ states }) => states.length > 0,
  },
  {
    text: "Give the state something to do. Search for “patrol” under Add, and drag Patrol onto your first state.",
    pointsAt: [ENEMY_TAB, named("Add Patrol"), named("Search nodes")],
    isDone: ({ opening }) => doesOtherThan("chase", opening),
  },
  {
    text: "It needs a route. Open the Cave tab, take the Waypoint tool, and click three places on the right.",
    pointsAt: [tabOf("level"), `${named("Tools")} ${named("Waypoint")}`],
    isDone: ({ waypoints }) => waypoints >= 3,
  },
  {
    text: "Press Play, and watch the preview.",
    pointsAt: [PLAY],
    isDone: ({ enemy }) => (enemy?.speed ?? 0) > 2,
    isPassing: true,
  },
  {
    text: "It moves! Now let it notice you. Go back to the Enemy tab, search for “state”, and add one called Chase.",
    pointsAt: [ENEMY_TAB, named("Add State"), named("Search nodes")],
    isDone: ({ states }) => states.length > 1,
  },
  {
    text: "Search for “chase”, and drag Chase onto the new state.",
    pointsAt: [ENEMY_TAB, named("Add Chase"), named("Search nodes")],
    isDone: ({ states, opening: [first] }) =>
      doesOtherThan(
        "patrol",
        states.filter((state) => state !== first),
      ),
  },
  {
    text: "Point at Patrol, and drag from the dot on its right edge to Chase.",
    pointsAt: [ENEMY_TAB],
    isDone: (progress) => ways(progress).length > 0,
  },
  {
    text: "Say when. Select the arrow to Chase, press Add condition in the inspector, and make it playerDistance < 30.",
    pointsAt: [ENEMY_TAB, ".condition-row", `${named("Inspector")} .button[data-variant="link"]`],
    isDone: (progress) => ways(progress).some(({ when = "" }) => /Distance\s*<=?\s*[1-9]/.test(when)),
  },
  {
    text: "Until now the arrow had no condition, so it was taken at once. Press Restart to begin again on patrol.",
    pointsAt: [named("Restart")],
    isDone: (progress) => !hasLeftFirstState(progress),
    isPassing: true,
  },
  {
    text: "While it plays, click the preview and fly towards the enemy with the arrow keys. Watch Chase light up.",
    pointsAt: [PLAY, ".preview canvas"],
    isDone: hasLeftFirstState,
    isPassing: true,
  },
];

export const FINISHED =
  "That is your enemy. Click a state or an arrow to ask why, drag the timeline to rewind, and press Save to keep it.";
