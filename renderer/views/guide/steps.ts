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
  /** Once it has been done as asked, it stays done for as long as this holds. */
  isStillDone?(progress: Progress): boolean;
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
const ADD_PANEL = '[data-opens="palette"][aria-pressed="false"]';
const INSPECTOR_PANEL = '[data-opens="inspector"][aria-pressed="false"]';
const PREVIEW_PANEL = '[data-opens="preview"][aria-pressed="false"]';
const PLAY = '.transport-play[aria-pressed="false"]';

const ways = ({ opening }: Progress) => opening.flatMap(({ transitions = [] }) => transitions);
const doesOtherThan = (type: string, states: State[]) => states.some((state) => state.do && state.do.type !== type);
const hasLeftFirstState = ({ enemy, opening: [first] }: Progress) =>
  !!enemy?.state && enemy.state !== (first?.name || first?.id);

export const STEPS: readonly Step[] = [
  {
    text: "An enemy is always in one state. Under Add, click State, type Patrol and press Enter.",
    pointsAt: [ENEMY_TAB, ADD_PANEL, named("Add State")],
    isDone: ({ states }) => states.length > 0,
  },
  {
    text: "Give the state something to do. Search for “patrol” under Add, and drag Patrol onto your first state.",
    pointsAt: [ENEMY_TAB, ADD_PANEL, named("Add Patrol"), named("Search nodes")],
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
    pointsAt: [ENEMY_TAB, ADD_PANEL, named("Add State"), named("Search nodes")],
    isDone: ({ states }) => states.length > 1,
  },
  {
    text: "Search for “chase”, and drag Chase onto the new state.",
    pointsAt: [ENEMY_TAB, ADD_PANEL, named("Add Chase"), named("Search nodes")],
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
    pointsAt: [ENEMY_TAB, INSPECTOR_PANEL, ".condition-row", ".add-condition"],
    isDone: (progress) => ways(progress).some(({ when = "" }) => /\bplayerDistance\s*<=?\s*30(?![\d.])/.test(when)),
    isStillDone: (progress) => ways(progress).some(({ when }) => when),
  },
  {
    text: "Until now the arrow had no condition, so it was taken at once. Press Restart to begin again on patrol.",
    pointsAt: [named("Restart")],
    isDone: (progress) => !hasLeftFirstState(progress),
    isPassing: true,
  },
  {
    text: "Press Play if it is paused. Click the preview, and fly towards the enemy with the arrow keys. Watch Chase light up.",
    pointsAt: [PLAY, PREVIEW_PANEL, ".preview canvas"],
    isDone: hasLeftFirstState,
    isPassing: true,
  },
];

export const FINISHED =
  "That is your enemy, and the inspector says why it gave chase. Press Watch for a larger view, and Save to keep it.";

/**
 * The index of the first step that is not done, which is past the last if all are. `passed` are the indexes of those that
 * have been done at some time, and the result has them brought up to date.
 */
export function advance(progress: Progress, passed: readonly number[]): { at: number; passed: number[] } {
  if (passed.includes(STEPS.length - 1)) return { at: STEPS.length, passed: [...passed] };
  const holds = (step: Step, at: number) =>
    step.isDone(progress) || (passed.includes(at) && (step.isPassing || step.isStillDone?.(progress)));
  const open = STEPS.findIndex((step, at) => !holds(step, at));
  const at = open < 0 ? STEPS.length : open;
  return { at, passed: [...new Set([...passed, ...[...STEPS.keys()].slice(0, at)])] };
}

/** The state that the enemy gives chase in. */
export const chaseOf = (progress: Progress): State | undefined =>
  progress.states.find(({ id }) => ways(progress).some(({ to, when }) => when && to === id));
