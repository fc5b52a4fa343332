import { clamp } from "../../../runtime/maths.ts";
import type { Part } from "./arrange.ts";

export const WORKSPACES = ["Author", "Watch", "Level"] as const;
export type WorkspaceName = (typeof WORKSPACES)[number];

/** `reports` is the panel of tabs at the bottom: the timeline, the problems and so on. */
export type PanelId = "documents" | "preview" | "inspector" | "variables" | "files" | "palette" | "reports";

/** The room that the panels have. */
export interface Room {
  width: number;
  height: number;
}

export interface Layout {
  root: Part;
  folded: PanelId[];
  /** The panels that cannot be folded. */
  fixed: PanelId[];
}

export const HEADER_HEIGHT = 34;

/** What the top bar and the rail take of the window, and what the preview's two bars take of the preview. */
const WINDOW_CHROME = { width: 56, height: 46 };
const PREVIEW_CHROME = HEADER_HEIGHT + 46;
/** The world's share of the window in Watch: just over 30%, since the graph needs all the rest. */
const WORLD_SHARE = 0.303;
/** In a narrower room, graph, world and inspector would not all be readable side by side. */
const THREE_COLUMNS_WIDTH = 1700;
/** In a narrower one, the variables would crowd the timeline. */
const VARIABLES_BELOW_WIDTH = 1380;
/** In a lower one, the left side has room for only two lists. */
const THREE_LISTS_HEIGHT = 780;

const row = (id: string, parts: Part[], size?: Partial<Part>): Part => ({ id, direction: "row", parts, ...size });
const column = (id: string, parts: Part[], size?: Partial<Part>): Part => ({ id, direction: "column", parts, ...size });

const files: Part = { id: "files" };
const variables: Part = { id: "variables", share: 0.26 };
const palette: Part = { id: "palette", share: 0.4 };

const leftSide = ({ width }: Room, parts: Part[]) =>
  column("left", parts, { pixels: clamp(width * 0.14, 212, 264), least: 180 });

/** The file in the middle, and the preview over the inspector beside it. */
function editing(room: Room, previewShare: number): Part {
  const width = clamp(room.width * previewShare, 356, 640);
  const reports = { id: "reports", pixels: clamp(room.height * 0.23, 160, 280) };
  const preview = { id: "preview", pixels: Math.min(room.height * 0.42, width * 0.9), least: 180 };
  return row("root", [
    leftSide(room, [files, variables, palette]),
    column("middle", [{ id: "documents" }, reports], { least: 420 }),
    column("right", [preview, { id: "inspector" }], { pixels: width, least: 300 }),
  ]);
}

/** The graph beside the world, over the timeline. */
function watching(room: Room): Layout {
  const isWide = room.width >= THREE_COLUMNS_WIDTH;
  const bottom = clamp(room.height * (isWide ? 0.25 : 0.3), 224, 380);
  const side = clamp(room.width * (isWide ? 0.16 : 0.24), 300, 380);
  const worldArea = WORLD_SHARE * (room.width + WINDOW_CHROME.width) * (room.height + WINDOW_CHROME.height);
  const worldWidth = worldArea / Math.max(1, room.height - bottom - PREVIEW_CHROME);
  const share = Math.min(1, worldWidth / (isWide ? room.width - side : room.width));
  const stage = row("stage", [
    { id: "documents", least: 320 },
    { id: "preview", share, least: 320 },
  ]);
  if (isWide) {
    const root = row("root", [
      leftSide(room, [files, palette]),
      column("middle", [stage, { id: "reports", pixels: bottom }], { least: 640 }),
      column("right", [{ id: "inspector" }, { id: "variables", share: 0.5 }], { pixels: side, least: 260 }),
    ]);
    return { root, folded: ["files", "palette"], fixed: ["documents"] };
  }
  const showsVariables = room.width >= VARIABLES_BELOW_WIDTH;
  const details = [
    { id: "inspector", pixels: side, least: 260 },
    ...(showsVariables ? [{ id: "variables", pixels: 230, least: 180 }] : []),
  ];
  const below = row("below", [{ id: "reports", least: 400 }, ...details], { pixels: bottom });
  const root = row("root", [
    leftSide(room, showsVariables ? [files, palette] : [files, variables, palette]),
    column("middle", [stage, below], { least: 640 }),
  ]);
  return {
    root,
    folded: showsVariables ? ["files", "palette"] : ["files", "variables", "palette"],
    fixed: ["documents", "reports"],
  };
}

/** A workspace as it is before the user changes it. */
export function layoutOf(workspace: WorkspaceName, room: Room): Layout {
  if (workspace === "Watch") return watching(room);
  if (workspace === "Level")
    return { root: editing(room, 0.22), folded: ["variables", "palette", "reports"], fixed: ["documents"] };
  return {
    root: editing(room, 0.25),
    folded: room.height < THREE_LISTS_HEIGHT ? ["variables"] : [],
    fixed: ["documents"],
  };
}
