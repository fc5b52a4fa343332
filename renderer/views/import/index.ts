export { acceptDroppedFiles } from "./dropped-files.ts";
export { importCommand } from "./import-files.tsx";
