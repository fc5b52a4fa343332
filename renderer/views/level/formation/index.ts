export { FormationEditor } from "./formation-editor.tsx";
export { FormationInspector } from "./formation-inspector.tsx";
