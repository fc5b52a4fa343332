export { LevelEditor } from "./level-editor.tsx";
export { LevelInspector } from "./level-inspector.tsx";
export { pickOnCanvas } from "./pick.ts";
