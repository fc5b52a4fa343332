import { createContext } from "react";
import { create } from "zustand";
import { select, setView } from "../document/index.ts";
import type { Spot } from "./scene/geometry.ts";
import type { Look, StateKind } from "./scene/looks.ts";

export type PaletteItem = { state: StateKind | "any" } | { node: string };

export const PALETTE_MIME = "application/x-sortie-palette";

export interface Choice {
  label: string;
  description?: string;
  look?: Look;
  run(): unknown;
}

export interface Picking {
  title: string;
  choices: Choice[];
  /** On the screen. */
  at: Spot;
}

/** How the graphs are being looked at and handled. None of it is saved or undone. */
interface GraphSession {
  /** By file: the state or machine node that has been gone into. */
  inside: ReadonlyMap<string, string | undefined>;
  renaming?: { id: string; isNew: boolean };
  /** The card that would take what is being dragged. */
  dropTarget?: string;
  /** The line that it would go into. */
  dropLink?: string;
  /** The graph goes wherever the watched agent's work is. */
  isFollowing?: boolean;
  picking?: Picking;
  namingSubtree?(title: string): void;
  /** The canvas that is on screen. */
  shown?: { kind: "machine" | "tree"; add(item: PaletteItem): void };
}

export const useGraphSession = create<GraphSession>(() => ({ inside: new Map() }));

export function aimAt(dropTarget: string | undefined, dropLink?: string): void {
  const now = useGraphSession.getState();
  if (now.dropTarget !== dropTarget || now.dropLink !== dropLink) useGraphSession.setState({ dropTarget, dropLink });
}

export function toggleFollowing(): void {
  useGraphSession.setState(({ isFollowing }) => ({ isFollowing: !isFollowing }));
}

export function showInside(path: string, id: string | undefined): void {
  useGraphSession.setState(({ inside }) => ({ inside: new Map(inside).set(path, id), renaming: undefined }));
}

export function goInside(path: string, id: string): void {
  select(path, [id]);
  setView(path, "visual");
  showInside(path, id);
}

/** The file that the cards and arrows below belong to. */
export const GraphFile = createContext({ path: "", name: "" });
