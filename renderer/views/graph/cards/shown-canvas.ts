import { createContext } from "react";
import type { CanvasView } from "../commands/context.ts";

/** For the buttons on cards. It is a function, so that an edit does not draw every card again. */
export const ShownCanvas = createContext<(() => CanvasView) | undefined>(undefined);
