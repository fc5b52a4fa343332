import { z } from "zod";
import { create } from "zustand";
import { flushPending } from "../../ui/pending.ts";
import { type Arrangement, arrange, type Size } from "./arrange.ts";
import { HEADER_HEIGHT, layoutOf, type PanelId, type Room, WORKSPACES, type WorkspaceName } from "./workspaces.ts";

export type ReportId = "timeline" | "problems" | "log" | "tests" | "tune" | "changes" | "find";

const changes = z.object({
  /** By panel: whether the user has it open. */
  open: z.record(z.string(), z.boolean()),
  sizes: z.record(z.string(), z.object({ pixels: z.number().optional(), share: z.number().optional() })),
});
type Changes = z.infer<typeof changes>;

/** What the user has changed in each workspace. A damaged setting counts as no change. */
export const storedChanges = z.partialRecord(z.enum(WORKSPACES), changes).catch({});

export interface Screen {
  workspace: WorkspaceName;
  room: Room;
  changes: z.infer<typeof storedChanges>;
  maximised: PanelId | undefined;
  report: ReportId;
  /** The preview is in its own window, so its panel needs hardly any room. */
  isPreviewAway: boolean;
}

export const useScreen = create<Screen>(() => ({
  workspace: "Author",
  room: { width: 0, height: 0 },
  changes: {},
  maximised: undefined,
  report: "timeline",
  isPreviewAway: false,
}));

const { getState, setState } = useScreen;

export function foldedPanels({ workspace, room, changes }: Screen): string[] {
  const { folded, fixed } = layoutOf(workspace, room);
  const open = { ...Object.fromEntries(folded.map((id) => [id, false])), ...changes[workspace]?.open };
  return Object.keys(open).filter((id) => !open[id] && !fixed.includes(id as PanelId));
}

export function arrangementOf(screen: Screen): Arrangement {
  const { workspace, room, changes, isPreviewAway } = screen;
  const sizes = { ...changes[workspace]?.sizes, ...(isPreviewAway && { preview: { pixels: 0 } }) };
  const adjustments = { folded: foldedPanels(screen), sizes, stubs: { reports: HEADER_HEIGHT } };
  return arrange(layoutOf(workspace, room).root, { left: 0, top: 0, ...room }, adjustments);
}

function change(edit: (before: Changes) => Partial<Changes>): void {
  const { workspace, changes } = getState();
  const before = changes[workspace] ?? { open: {}, sizes: {} };
  setState({ changes: { ...changes, [workspace]: { ...before, ...edit(before) } }, maximised: undefined });
}

export function setOpen(panel: PanelId, isOpen: boolean): void {
  flushPending();
  change(({ open }) => ({ open: { ...open, [panel]: isOpen } }));
}

/** With no size, the part gets its usual one back. */
export function resize(part: string, size: Size | undefined): void {
  change(({ sizes: { [part]: _before, ...others } }) => ({ sizes: size ? { ...others, [part]: size } : others }));
}

/** Unfolds a panel, and restores any other that covers it. */
export function showPanel(panel: PanelId): void {
  if (getState().maximised === panel) return;
  if (foldedPanels(getState()).includes(panel)) setOpen(panel, true);
  else setState({ maximised: undefined });
}

export function showReport(report: ReportId): void {
  flushPending();
  setState({ report });
  showPanel("reports");
}

export function toggleMaximised(panel: PanelId): void {
  setState(({ maximised }) => ({ maximised: maximised === panel ? undefined : panel }));
}

export function setWorkspace(workspace: WorkspaceName): void {
  flushPending();
  setState({ workspace, maximised: undefined });
}

export function resetLayout(): void {
  setState({ changes: {}, maximised: undefined });
}
