import { create } from "zustand";

export type Theme = "dark" | "light";

export const useTheme = create<Theme>(() => "dark");

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}
