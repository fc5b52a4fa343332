import { counted } from "../../../../common/counted.ts";
import { toList } from "../../../../common/records.ts";
import type { Behaviour, BehaviourNode, State, Transition } from "../../../../schemas/formats/behaviour-types.ts";
import { present } from "../../../../schemas/walk.ts";
import { catalogue } from "../../document/index.ts";
import { nameOf } from "./behaviour-index.ts";
import type { Size } from "./geometry.ts";
import { nodeLook, STATE_LOOKS } from "./looks.ts";
import { type Arrow, type Card, cardSize, type Label } from "./scene.ts";
import { wrappedSize } from "./text-size.ts";
import { activityInWords, passingInWords, readablesOf, transitionInWords } from "./words.ts";

/** A card before it has a place. A group's `size` is that of its header. */
export type Face = Omit<Card, "box"> & { size: Size; positionKey: string; inner: Face[] };

const WIDEST_LABEL = 200;
const ROW_GAP = 4;

export function anyStateKey(machineId: string): string {
  return `${machineId}/any`;
}

export function positionKeyOf({ id, role }: Card): string {
  return role === "any" ? anyStateKey(id) : id;
}

function captionOf(state: State, isCollapsed: boolean): [text: string, tone: string] {
  if (state.kind === "final")
    return [`Ends in ${state.result ?? "success"}`, state.result === "failure" ? "red" : "green"];
  if (state.kind === "history") return [state.deep ? "Resumes at every level" : "Resumes where it left off", "blue"];
  if (isCollapsed) return [counted(state.states?.length ?? 0, "state"), "blue"];
  if (!state.do) return [state.states?.length ? "" : passingInWords(state) || "Does nothing", "text-muted"];
  return [activityInWords(state.do), state.do.children?.length ? "purple" : nodeLook(state.do.type).tone];
}

// An edit replaces only what it touches, so the rest of a large machine is not worded and measured again.
const worded = new WeakMap<Transition, { text: string; size: Size } & Pick<Behaviour, "variables" | "body">>();
const fronts = new WeakMap<
  State,
  { isCollapsed: boolean; spec: unknown; caption: string; captionTone: string; size: Size }
>();

function frontOf(state: State, isCollapsed: boolean) {
  let front = fronts.get(state);
  const spec = catalogue.nodes.get((state.do ?? present(state.enter)[0] ?? present(state.exit)[0])?.type ?? "");
  if (front?.isCollapsed !== isCollapsed || front.spec !== spec) {
    const [caption, captionTone] = captionOf(state, isCollapsed);
    const size = cardSize("state", nameOf(state), caption, state.states?.length ? 128 : 104);
    front = { isCollapsed, spec, caption, captionTone, size };
    fronts.set(state, front);
  }
  return front;
}

/** The cards of a machine, nested, and the arrows between them. */
export function machineFaces(behaviour: Behaviour, machine: BehaviourNode): { faces: Face[]; arrows: Arrow[] } {
  const { variables, body } = behaviour;
  const readables = readablesOf(behaviour);
  const collapsed = new Set(behaviour.editor?.collapsed);
  const shownAs = new Map([[machine.id, { card: machine.id, name: "Any state" }]]);
  const initials = new Set<string>();
  const arrows: Arrow[] = [];
  const drawn = new Set<string>();

  function wordsOf(transition: Transition) {
    let words = worded.get(transition);
    if (!words || words.variables !== variables || words.body !== body) {
      const text = transitionInWords(transition, readables);
      const { width, height } = wrappedSize(text, WIDEST_LABEL);
      words = { text, size: { width: width + 38, height: height + 6 }, variables, body };
      worded.set(transition, words);
    }
    return words;
  }

  function survey(holder: Pick<State, "states" | "initial" | "kind">, hiddenIn?: string): void {
    const first = present(holder.states).find((state) => state.kind !== "history")?.id;
    if (holder.kind !== "parallel") for (const id of toList(holder.initial ?? first)) initials.add(id);
    for (const state of holder.states ?? []) {
      shownAs.set(state.id, { card: hiddenIn ?? state.id, name: nameOf(state) });
      survey(state, hiddenIn ?? (collapsed.has(state.id) ? state.id : undefined));
    }
  }

  /** Adds a source's arrows, and returns the transitions that stay on its card. */
  function connect(source: State, from: string): NonNullable<Card["rows"]> {
    return (source.transitions ?? []).flatMap((transition, at) => {
      const { text, size } = wordsOf(transition);
      const targets = toList(transition.to);
      const ends = targets.map((id) => shownAs.get(id)?.name ?? id).join(" and ");
      const name = `${shownAs.get(source.id)?.name} → ${ends || "no target"}: ${text}`;
      const label: Label = {
        id: transition.id,
        priority: at + 1,
        text,
        name,
        size,
        disabled: !!transition.disabled,
      };
      const others = new Set<string>();
      for (const id of targets) others.add(shownAs.get(id)?.card ?? from);
      others.delete(from);
      for (const to of others) arrows.push({ key: JSON.stringify([transition.id, from, to]), from, to, label });
      return others.size === 0 && source.id === from ? [{ ...label, loops: targets.includes(from) }] : [];
    });
  }

  function connectHidden(state: State, from: string): void {
    for (const inner of state.states ?? []) {
      connect(inner, from);
      connectHidden(inner, from);
    }
  }

  function withRows(size: Size, rows: readonly Label[]): Size {
    const width = Math.max(size.width, ...rows.map((row) => Math.ceil((row.size.width + 38) / 8) * 8));
    return {
      width,
      height: rows.reduce((sum, row) => sum + row.size.height + ROW_GAP, size.height + (rows.length > 0 ? ROW_GAP : 0)),
    };
  }

  function facesIn(holder: State | undefined): Face[] {
    const states = ((holder ?? machine).states ?? []).filter(({ id }) => !drawn.has(id) && drawn.add(id));
    return states.map((state) => {
      const isCollapsed = collapsed.has(state.id) && !!state.states?.length;
      const isGroup = !isCollapsed && !!state.states?.length;
      const { caption, captionTone, size: front } = frontOf(state, isCollapsed);
      const title = nameOf(state);
      const rows = connect(state, state.id);
      if (isCollapsed) connectHidden(state, state.id);
      const holds = state.kind !== "final" && state.kind !== "history";
      const size = withRows(front, rows);
      return {
        id: state.id,
        role: isGroup ? "group" : "state",
        parent: holder?.id,
        positionKey: state.id,
        title,
        caption,
        captionTone,
        look: STATE_LOOKS[state.kind ?? "plain"],
        size,
        rows,
        holds,
        connects: holds,
        disabled: !!state.disabled,
        isInitial: initials.has(state.id),
        isRegion: holder?.kind === "parallel",
        isCollapsed,
        isOpen: isGroup,
        inner: isGroup ? facesIn(state) : [],
      };
    });
  }

  survey(machine);
  drawn.add(machine.id);
  const faces = facesIn(undefined);
  const positionKey = anyStateKey(machine.id);
  if (machine.transitions?.length || behaviour.editor?.positions?.[positionKey]) {
    const rows = connect(machine, machine.id);
    faces.push({
      id: machine.id,
      role: "any",
      parent: undefined,
      positionKey,
      title: "Any state",
      caption: "",
      captionTone: "blue",
      look: STATE_LOOKS.any,
      size: withRows({ width: 128, height: 40 }, rows),
      rows,
      holds: false,
      connects: true,
      disabled: false,
      inner: [],
    });
  }
  return { faces, arrows: [...new Map(arrows.map((arrow) => [arrow.key, arrow])).values()] };
}
