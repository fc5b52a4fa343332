import type { AgentView, Incident } from "../../../simulator/stage/frame.ts";
import { drawnRadius } from "./bodies/index.ts";
import { toScreen, visibleBox } from "./canvas/camera.ts";
import { isInBox } from "./canvas/geometry.ts";
import { LabelSpace } from "./canvas/label-space.ts";
import { INK } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";
import { ageOf, captionOf } from "./draw-incidents.ts";
import type { NameTags, Tag } from "./name-tags.ts";
import type { Overlay } from "./overlays.ts";

/** With more agents in view than this, only the watched one has a label and a trail. */
export const CROWD = 12;
const CUES_IN_CROWD = 3;
const MOST_LETTERS = 34;
/** A silhouette and its health bar reach about this far beyond its radius. */
const BODY_REACH = 1.45;

const shortened = (text: string) => (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text);

/** How far from its middle, in pixels, labels keep from a body. */
const clearanceOf = (agent: AgentView, scale: number): number => drawnRadius(agent, scale) * scale * BODY_REACH;

function tagOn(agent: AgentView, scale: number, sort: string, words: Tag["words"]): Tag {
  return {
    key: `${sort} ${agent.id}`,
    at: [agent.x, agent.y],
    radius: clearanceOf(agent, scale),
    words: words.filter(({ text }) => text).map(({ text, colour }) => ({ text: shortened(text), colour })),
  };
}

/** What an agent is doing, and its body's main figure. The watched agent, the player and any with no state are named. */
function stateTag(agent: AgentView, scale: number, isWatched: boolean, showsFigure: boolean): Tag {
  const tag = tagOn(agent, scale, "state", [
    { text: isWatched || agent.player || !agent.state ? agent.id : "", colour: agent.colour },
    { text: isWatched || !agent.player ? agent.state : "", colour: INK.light },
    { text: (showsFigure && agent.figures?.find(({ brief }) => brief)?.brief) || "", colour: INK.muted },
  ]);
  return isWatched ? { ...tag, outline: "#ffffffb0" } : tag;
}

function cueTag(agent: AgentView, scale: number): Tag {
  return { ...tagOn(agent, scale, "cue", [{ text: agent.cue ?? "", colour: INK.dark }]), plate: INK.light };
}

function incidentTag(incident: Incident, scale: number, tick: number): Tag {
  const { kind, entity, x, y, radius } = incident;
  const caption = kind === "hit" && ageOf(incident, tick) > 0.6 ? undefined : captionOf(incident);
  return {
    key: `${kind} ${entity}`,
    at: [x, y],
    radius: Math.max(12, radius * scale),
    words: caption ? [caption] : [],
  };
}

interface InView {
  tick: number;
  living: readonly AgentView[];
  /** The watched agent. */
  star: AgentView | undefined;
  incidents: readonly Incident[];
  overlays: readonly Overlay[];
  ghostTag: Tag | undefined;
}

/** Draws the states, cues and captions of a frame, in that order of importance. Returns what room is left. */
export function drawTags(
  pen: Pen,
  tags: NameTags,
  { tick, living, star, incidents, overlays, ghostTag }: InView,
): LabelSpace {
  const { scale } = pen.camera;
  const space = new LabelSpace(pen.camera);
  for (const agent of living) {
    const clearance = clearanceOf(agent, scale);
    space.reserve(toScreen(pen.camera, [agent.x, agent.y]), [clearance, clearance]);
  }
  if (ghostTag) space.reserve(toScreen(pen.camera, ghostTag.at), [ghostTag.radius, ghostTag.radius]);
  const onScreen = living.filter((agent) => isInBox([agent.x, agent.y], visibleBox(pen.camera)));
  const starFirst = onScreen.toSorted((a, b) => Number(b === star) - Number(a === star));
  const named = overlays.includes("state")
    ? starFirst.filter((agent) => agent === star || living.length <= CROWD || agent.player)
    : [];
  const states = named.map((agent) => stateTag(agent, scale, agent === star, overlays.includes("figures")));
  const cues = starFirst.filter(({ cue }) => cue).map((agent) => cueTag(agent, scale));
  // Of one entity's hits, only the latest is captioned.
  const captions = new Map(incidents.map((each) => incidentTag(each, scale, tick)).map((tag) => [tag.key, tag]));
  const isCaptioned = overlays.includes("incidents") && living.length <= CROWD;
  const all = [
    ...states,
    ...(ghostTag ? [ghostTag] : []),
    ...cues.slice(0, living.length > CROWD ? CUES_IN_CROWD : CROWD),
    ...(isCaptioned ? captions.values() : []),
  ];
  tags.draw(
    pen,
    space,
    all.filter(({ words }) => words.length > 0),
    tick,
  );
  return space;
}
