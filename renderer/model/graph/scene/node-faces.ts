import type { BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { catalogue } from "../../document/index.ts";
import { nameOf } from "./behaviour-index.ts";
import { nodeLook } from "./looks.ts";
import { type Card, cardHeight, cardSize, MARK_WIDTH } from "./scene.ts";
import { wrappedSize } from "./text-size.ts";
import type { Wording } from "./wording.ts";
import { typedCaption } from "./words.ts";

/** What a node's card or badge says, and the room that this needs. */
export interface NodeFace
  extends Pick<
    Card,
    "id" | "title" | "caption" | "look" | "holds" | "disabled" | "isUnknown" | "isCommitted" | "isForced"
  > {
  type: string;
  /** The least that it needs. */
  width: number;
  heightAt(width: number): number;
}

/** The icon, the running time and the margins round a card's title. */
const TITLE_CHROME = 78;
const BADGE = { widestText: 184, chrome: 40, margins: 8 };

/** The child on whose card a node is a badge. A decorator with no child yet has a card of its own. */
export function wrappedBy(node: BehaviourNode): BehaviourNode | undefined {
  return node.children?.length === 1 && catalogue.nodes.get(node.type)?.children === "one"
    ? node.children[0]
    : undefined;
}

function sizing(title: string, caption: string, isBadge: boolean, marks: number): Pick<NodeFace, "width" | "heightAt"> {
  if (!isBadge)
    return {
      width: cardSize("node", title, caption, TITLE_CHROME + marks).width,
      heightAt: (width) => cardHeight(caption, width),
    };
  const text = `${title} ${caption}`;
  return {
    width: Math.ceil((wrappedSize(text, BADGE.widestText).width + BADGE.chrome + marks) / 8) * 8,
    heightAt: (width) => wrappedSize(text, width - BADGE.chrome - marks).height + BADGE.margins,
  };
}

/** A badge is read as one line, in which "Weight · Weight 2" or "On event · On hit" would stutter. */
function withoutEcho(title: string, words: string): string {
  const echo = [title, ...title.split(" ")].find((part) => words.toLowerCase().startsWith(`${part.toLowerCase()} `));
  return echo ? words.slice(echo.length + 1) : words;
}

const faces = new WeakMap<BehaviourNode, { wording: Wording; face: NodeFace }>();

export function faceOf(node: BehaviourNode, wording: Wording): NodeFace {
  const known = faces.get(node);
  if (known?.wording === wording) return known.face;
  const { id, type } = node;
  const spec = catalogue.nodes.get(type);
  const [title, words] = [nameOf(node), typedCaption(node, wording)];
  const isBadge = wrappedBy(node) !== undefined;
  const caption = isBadge ? withoutEcho(title, words) : words;
  const holds = !isBadge && !!spec?.children;
  const face = {
    id,
    type,
    title,
    caption,
    look: nodeLook(type),
    ...sizing(title, caption, isBadge, MARK_WIDTH * (Number(!!node.committed) + Number(!!node.forced))),
    isCommitted: node.committed,
    isForced: node.forced,
    holds,
    disabled: !!node.disabled,
    isUnknown: !spec,
  };
  faces.set(node, { wording, face });
  return face;
}
