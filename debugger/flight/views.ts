// What is shown of one tick of a game's recording, in the form in which the preview shows its own.
import { statesInWords, workingOf } from "../../runtime/debug.ts";
import type { Level } from "../../schemas/formats/level.ts";
import { assembleProject, type Project } from "../../schemas/project.ts";
import type { AgentView, Frame, Inspection } from "../../simulator/stage/frame.ts";
import { workingInWords } from "../views/decisions.ts";
import type { FlightPlayhead, Place, ReplayedAgent } from "./playhead.ts";

const TEAM_COLOURS = { player: "#8fd0ff", other: "#ff7a7a", unknown: "#b9c2d3" };

/** Places come 20 times a second, or less often from a slow game. After so many ticks in one, a body has stopped. */
const STOPPED_AFTER = 12;

/** A recording has no headings, so they are told from movement. That says nothing of a body that can turn where it stands. */
function isHeadingUnknown(body: string, { movedAt }: Place, tick: number): boolean {
  return movedAt === undefined || (["", "walker"].includes(body) && tick - movedAt > STOPPED_AFTER);
}

function viewOf(id: string, body: string, place: Place, tick: number): AgentView {
  const [x, y] = place.at;
  const facing = { heading: place.heading, isHeadingUnknown: isHeadingUnknown(body, place, tick) };
  const unknown = { agentType: "", team: "", player: false, alive: true, speed: 0, radius: 0, health: 1 };
  return { ...unknown, ...facing, id, body, x, y, colour: TEAM_COLOURS.unknown, state: "" };
}

const NOWHERE: Place = { at: [Number.NaN, Number.NaN], heading: 0 };

function agentView(playhead: FlightPlayhead, { id, name, team, agent, recorded }: ReplayedAgent): AgentView {
  const active = agent.active();
  return {
    ...viewOf(name, recorded.program.body ?? "", playhead.places.get(id) ?? NOWHERE, playhead.tick),
    agentType: agent.behaviour,
    team,
    colour: team === "player" ? TEAM_COLOURS.player : TEAM_COLOURS.other,
    state: statesInWords(active) || (active.at(-1)?.element.name ?? ""),
    cue: playhead.journal.freshCue(name),
  };
}

/** An agent that the game did not locate is at NaN. */
export function frameOf(playhead: FlightPlayhead): Frame {
  const { tick, agents, places, nameOf } = playhead;
  const others = [...places].filter(([id]) => !agents.has(id));
  return {
    tick,
    agents: [...agents.values()].sort((a, b) => a.id - b.id).map((agent) => agentView(playhead, agent)),
    others: others.map(([id, place]) => viewOf(nameOf(id) ?? `entity ${id}`, "", place, tick)),
    things: [],
    shots: [],
    formations: [],
  };
}

/** The tables of the compiler's own nodes, where a recording has all that they are made from. */
function workingIn({ agent, replayer, recorded: { compilation, obstacle } }: ReplayedAgent): Inspection["working"] {
  if (!compilation || obstacle) return [];
  replayer.home.hasGuessed = false;
  const shown = workingOf(agent).filter(({ facts }) => facts);
  return replayer.home.hasGuessed ? [] : shown.map((each) => workingInWords(each, compilation));
}

export function inspectionOf(playhead: FlightPlayhead): Inspection | undefined {
  const replayed = playhead.agentCalled(playhead.journal.watched);
  if (!replayed) return undefined;
  const { name, agent } = replayed;
  const variables = Array.from(agent.variables.values(), ({ name, unit, scope }) => {
    return { name, value: agent.get(name), unit, isSense: scope === "sense" };
  });
  const activity = playhead.journal.activity(name, agent);
  return { agent: name, behaviour: agent.behaviour, ...activity, variables, working: workingIn(replayed) };
}

/** Of the entities that an inspection's values may hold. */
export function namesIn(inspection: Inspection | undefined, nameOf: FlightPlayhead["nameOf"]): Map<number, string> {
  const values = (inspection?.variables ?? []).flatMap(({ value }) => [value].flat(2));
  return new Map(values.flatMap((id) => (typeof id === "number" && nameOf(id) ? [[id, nameOf(id)!] as const] : [])));
}

/** The files of the latest scene, for those that `scene` does not have yet. */
export function projectOf(...scenes: FlightPlayhead["scene"][]): Project {
  return assembleProject(
    scenes.flatMap(({ level, programs }) => [
      ...(level?.documents ?? []),
      ...[...programs.values()].flatMap(({ documents }) => documents),
    ]),
  );
}

export function levelOf({ scene: { level } }: FlightPlayhead): Level | undefined {
  return level && assembleProject(level.documents).level.get(level.name);
}
