import { counted } from "../../../../common/counted.ts";
import { toList } from "../../../../common/records.ts";
import type { Behaviour, BehaviourNode, State } from "../../../../schemas/formats/behaviour-types.ts";
import { present } from "../../../../schemas/walk.ts";
import { nameOf } from "./behaviour-index.ts";
import type { Size } from "./geometry.ts";
import { nodeLook, STATE_LOOKS } from "./looks.ts";
import { type Arrow, type Card, cardSize, type Label, MARK_WIDTH, NO_FOLDS } from "./scene.ts";
import { wrappedSize } from "./text-size.ts";
import { type Wording, wordingOf } from "./wording.ts";
import { activityInWords, passingInWords, transitionInWords } from "./words.ts";

/** A card before it has a place. A group's `size` is that of its header. */
export type Face = Omit<Card, "box"> & { size: Size; positionKey: string; inner: Face[]; arrows: Arrow[] };

const WIDEST_LABEL = 170;
const ROW_GAP = 4;

export function anyStateKey(machineId: string): string {
  return `${machineId}/any`;
}

export function positionKeyOf({ id, role }: Card): string {
  return role === "any" ? anyStateKey(id) : id;
}

/** `inherited` is the work of the nearest parent that has any, which goes on while this state is active. */
function captionOf(
  state: State,
  isCollapsed: boolean,
  inherited: string,
  wording: Wording,
): [text: string, tone: string] {
  if (state.kind === "final")
    return [`Ends in ${state.result ?? "success"}`, state.result === "failure" ? "red" : "green"];
  if (state.kind === "history") return [state.deep ? "Resumes at every level" : "Resumes where it left off", "blue"];
  const work = state.do && activityInWords(state.do, wording);
  if (isCollapsed) return [[work, counted(state.states?.length ?? 0, "state")].filter(Boolean).join(" · "), "blue"];
  if (state.do) return [work ?? "", state.do.children?.length ? "purple" : nodeLook(state.do.type).tone];
  if (state.states?.length) return ["", "text-muted"];
  return [
    passingInWords(state, wording) || (inherited ? `Carries on with ${inherited}` : "Does nothing"),
    "text-muted",
  ];
}

type Holder = Pick<State, "id" | "states" | "initial" | "kind" | "disabled">;

/** What a state's card depends on, beyond the state itself. It outlasts every edit that adds, moves or removes no state. */
interface Survey {
  machine: BehaviourNode;
  wording: Wording;
  collapsed: readonly string[] | undefined;
  /** By state: the card that stands for it. */
  shownAs: Map<string, string>;
  initials: Set<string>;
  /** Two states have one id. */
  hasTwins: boolean;
  faces: WeakMap<State, { inherited: string; face: Face }>;
}

function hasSameStates(a: Holder, b: Holder | undefined): boolean {
  if (a === b) return true;
  if (a.id !== b?.id || a.initial !== b.initial || a.kind !== b.kind || a.disabled !== b.disabled) return false;
  return (
    a.states?.length === b.states?.length && (a.states ?? []).every((each, at) => hasSameStates(each, b.states?.[at]))
  );
}

/** The latest with each set of folds. */
const surveys = new WeakMap<ReadonlySet<string>, Survey>();

function surveyOf(behaviour: Behaviour, machine: BehaviourNode, folded: ReadonlySet<string>): Survey {
  const [wording, collapsed, known] = [wordingOf(behaviour), behaviour.editor?.collapsed, surveys.get(folded)];
  if (known?.wording === wording && known.collapsed === collapsed && hasSameStates(machine, known.machine)) {
    known.machine = machine;
    return known;
  }
  const shut = new Set([...(collapsed ?? []), ...folded]);
  const shownAs = new Map([[machine.id, machine.id]]);
  const initials = new Set<string>();
  let hasTwins = false;
  function visit(holder: Holder, hiddenIn?: string): void {
    const first = present(holder.states).find((state) => state.kind !== "history")?.id;
    if (holder.kind !== "parallel") for (const id of toList(holder.initial ?? first)) initials.add(id);
    for (const state of holder.states ?? []) {
      hasTwins ||= shownAs.has(state.id);
      shownAs.set(state.id, hiddenIn ?? state.id);
      visit(state, hiddenIn ?? (shut.has(state.id) ? state.id : undefined));
    }
  }
  visit(machine);
  const survey = { machine, wording, collapsed, shownAs, initials, hasTwins, faces: new WeakMap() };
  surveys.set(folded, survey);
  return survey;
}

/** A source's arrows from the card `from`, and the transitions that stay on that card. */
function transitionsOf(source: State, from: string, { wording, shownAs }: Survey) {
  const arrows: Arrow[] = [];
  const rows: NonNullable<Card["rows"]> = [];
  for (const [at, transition] of (source.transitions ?? []).entries()) {
    const text = transitionInWords(transition, wording);
    const { width, height } = wrappedSize(text, WIDEST_LABEL);
    const size = { width: width + 32 + (transition.forced ? MARK_WIDTH : 0), height: height + 6 };
    const label: Label = {
      id: transition.id,
      priority: at + 1,
      text,
      size,
      disabled: !!transition.disabled,
      isForced: transition.forced,
    };
    const targets = toList(transition.to);
    const others = new Set(targets.map((id) => shownAs.get(id) ?? from));
    others.delete(from);
    for (const to of others) arrows.push({ key: JSON.stringify([transition.id, from, to]), from, to, label });
    if (others.size === 0 && source.id === from) rows.push({ ...label, loops: targets.includes(from) });
  }
  return { arrows, rows };
}

function hiddenArrows({ states = [] }: State, from: string, survey: Survey): Arrow[] {
  return states.flatMap((inner) => [
    ...transitionsOf(inner, from, survey).arrows,
    ...hiddenArrows(inner, from, survey),
  ]);
}

function withRows(size: Size, rows: readonly Label[]): Size {
  const width = Math.max(size.width, ...rows.map((row) => Math.ceil((row.size.width + 44) / 8) * 8));
  return { width, height: rows.reduce((sum, row) => sum + row.size.height + ROW_GAP, size.height) };
}

function anyStateFace(machine: BehaviourNode, survey: Survey): Face {
  const { arrows, rows } = transitionsOf(machine, machine.id, survey);
  return {
    id: machine.id,
    role: "any",
    parent: undefined,
    positionKey: anyStateKey(machine.id),
    title: "Any state",
    caption: "",
    captionTone: "blue",
    look: STATE_LOOKS.any,
    size: withRows({ width: 112, height: 36 }, rows),
    rows,
    arrows,
    holds: false,
    connects: true,
    disabled: false,
    inner: [],
  };
}

/** The cards of a machine, nested, and the arrows between them. Only the states that an edit replaced are worded again. */
export function machineFaces(
  behaviour: Behaviour,
  machine: BehaviourNode,
  folded = NO_FOLDS,
): { faces: Face[]; arrows: Arrow[] } {
  const survey = surveyOf(behaviour, machine, folded);
  const drawn = new Set([machine.id]);

  function faceOf(state: State, holder: State | undefined, inherited: string): Face {
    const hasStates = !!state.states?.length;
    const isFolded = hasStates && folded.has(state.id);
    const isCollapsed = isFolded || (hasStates && !!survey.collapsed?.includes(state.id));
    const isGroup = hasStates && !isCollapsed;
    const title = nameOf(state);
    const [caption, captionTone] = captionOf(state, isCollapsed, inherited, survey.wording);
    const { arrows, rows } = transitionsOf(state, state.id, survey);
    // A state's one node has no card of its own.
    const isCommitted = state.committed || state.do?.committed;
    const holds = state.kind !== "final" && state.kind !== "history";
    return {
      id: state.id,
      role: isGroup ? "group" : "state",
      parent: holder?.id,
      positionKey: state.id,
      title,
      caption,
      captionTone,
      look: STATE_LOOKS[state.kind ?? "plain"],
      size: withRows(cardSize("state", title, caption, (hasStates ? 112 : 84) + (isCommitted ? MARK_WIDTH : 0)), rows),
      rows,
      arrows: isCollapsed ? [...arrows, ...hiddenArrows(state, state.id, survey)] : arrows,
      holds,
      connects: holds,
      disabled: !!state.disabled,
      isCommitted,
      isInitial: survey.initials.has(state.id),
      isRegion: holder?.kind === "parallel",
      isCollapsed,
      isFolded,
      isOpen: isGroup,
      inner: isGroup ? facesIn(state, state.do && !state.do.disabled ? state.do.name || title : inherited) : [],
    };
  }

  function facesIn(holder: State | undefined, inherited: string): Face[] {
    const states = (holder ?? machine).states ?? [];
    if (survey.hasTwins)
      return states.filter(({ id }) => !drawn.has(id) && drawn.add(id)).map((each) => faceOf(each, holder, inherited));
    return states.map((state) => {
      const known = survey.faces.get(state);
      if (known?.inherited === inherited) return known.face;
      const face = faceOf(state, holder, inherited);
      survey.faces.set(state, { inherited, face });
      return face;
    });
  }

  const faces = facesIn(undefined, "");
  if (machine.transitions?.length || behaviour.editor?.positions?.[anyStateKey(machine.id)])
    faces.push(anyStateFace(machine, survey));
  const arrows: Arrow[] = [];
  function gather(face: Face): void {
    for (const arrow of face.arrows) arrows.push(arrow);
    face.inner.forEach(gather);
  }
  faces.forEach(gather);
  return { faces, arrows };
}
