import { senseReadings, statesInWords, workingOf } from "../../runtime/debug.ts";
import type { Point } from "../../runtime/index.ts";
import { atan2, length } from "../../runtime/maths.ts";
import type { Actor } from "../stage/actor.ts";
import { combatFigures } from "../stage/figures.ts";
import type { AgentView, FormationView, Frame, Inspection, ShotView } from "../stage/frame.ts";
import type { Shot } from "../stage/stage.ts";
import type { Game } from "./game.ts";
import { movesOnKeys } from "./hands.ts";
import { isFresh } from "./incidents.ts";
import { pacingShown } from "./pacing.ts";
import { threatsOf } from "./threats.ts";

/** With more actors than this, only the watched one's figures are worked out. */
const MOST_WITH_FIGURES = 30;
const WARNING_TICKS = 50;

export function stateOf(game: Game, actor: Actor): string {
  return statesInWords(game.agentOf(actor)?.active() ?? []);
}

function pathOf({ pathAhead = [] }: Actor): Point[] {
  return Array.from({ length: pathAhead.length / 2 }, (_, i) => [pathAhead[2 * i]!, pathAhead[2 * i + 1]!]);
}

function agentView(game: Game, actor: Actor): AgentView {
  const { casting, kind: body, team, alive, x, y, heading, radius } = actor;
  const { model } = game.role(casting.agentType);
  const hasFigures = game.actors.length <= MOST_WITH_FIGURES || casting.name === game.journal.watched;
  const threats = alive ? threatsOf(game.hands.moveOf(actor) ?? game.agentOf(actor), actor, hasFigures) : [];
  // Verbs start to report their paths once someone looks.
  actor.pathAhead ??= [];
  return {
    id: casting.name,
    agentType: casting.agentType,
    body,
    team,
    colour: game.colourOf(actor),
    player: actor === game.world.player,
    ...(actor === game.world.player && { moves: movesOnKeys(actor.limits) }),
    alive,
    x,
    y,
    heading,
    speed: length(actor.vx, actor.vy),
    radius,
    health: actor.health / actor.maxHealth,
    state: stateOf(game, actor),
    cue: game.journal.freshCue(casting.name),
    ...(game.journal.freshCue(casting.name, WARNING_TICKS) !== undefined && { isWarning: true }),
    path: alive && actor.pathAhead.length > 0 ? pathOf(actor) : undefined,
    figures: hasFigures ? (model.figures ?? combatFigures)(actor, game) : undefined,
    ...(threats.length > 0 && { threats }),
    ...model.view(actor),
  };
}

function formationViews({ world, actors }: Game): FormationView[] {
  const inUse = world.formations.filter(({ state }) => state.holders.some((id) => id !== 0));
  return inUse.map((formation) => ({
    name: formation.name,
    anchor: [formation.state.x, formation.state.y],
    slots: formation.slots.map(({ id }, index) => {
      const position = { x: 0, y: 0 };
      formation.locate(index, position);
      const holder = actors.find((actor) => actor.id === formation.state.holders[index])?.casting.name;
      return { id, at: [position.x, position.y], holder };
    }),
  }));
}

function shotView({ kind, x, y, vx, vy, colour, lob, secondsLeft, blast }: Shot): ShotView {
  const view = { kind, x, y, heading: atan2(vy, vx), colour };
  return lob ? { ...view, lob: { to: [lob.to.x, lob.to.y], share: 1 - secondsLeft / lob.seconds, blast } } : view;
}

export function frameOf(game: Game): Frame {
  return {
    tick: game.tick,
    agents: game.actors.map((actor) => agentView(game, actor)),
    things: game.things.map(({ objectId, kind, alive, x, y, heading, health, maxHealth, details }) => {
      return {
        id: objectId,
        kind,
        alive,
        x,
        y,
        heading,
        health: health / maxHealth,
        details: details && { ...details },
      };
    }),
    shots: game.state.shots.map(shotView),
    formations: formationViews(game),
    incidents: game.incidents.filter((incident) => isFresh(incident, game.tick)),
    shutDoors: game.world.level.shutDoors.map(({ id }) => id),
  };
}

export function inspectionOf(game: Game, actor: Actor): Inspection {
  const { name, agentType } = actor.casting;
  const { model, behaviour } = game.role(agentType);
  const agent = game.agentOf(actor);
  const own = [...(agent?.variables.values() ?? [])].filter(({ scope }) => scope !== "sense");
  const senses = senseReadings(model.definition.senses, actor as never);
  return {
    agent: name,
    behaviour,
    ...game.journal.activity(name, agent),
    working: agent && [...pacingShown(game, actor), ...workingOf(agent)],
    variables: [
      ...own.map((variable) => ({
        name: variable.name,
        value: agent!.get(variable.name),
        unit: variable.unit,
        isSense: false,
      })),
      ...senses.filter((sense) => !own.some((variable) => variable.name === sense.name)),
    ],
  };
}
