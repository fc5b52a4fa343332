import { editor } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import "monaco-editor/features/register.all";
import JsonWorker from "monaco-editor/languages/features/json/json.worker?worker";
import { jsonDefaults } from "monaco-editor/languages/features/json/register";
import { FILE_KINDS } from "../../../schemas/formats/kinds.ts";
import { jsonSchemaFor } from "../../../schemas/json-schema.ts";
import { catalogue, useDocuments } from "../../model/document/index.ts";
import { type Theme, useTheme } from "../../ui/index.ts";

/** Monaco takes only six-digit colours, and the build shortens those in the style sheet. A canvas writes them out. */
function tokenReader(): (token: string) => string {
  const style = getComputedStyle(document.documentElement);
  const canvas = document.createElement("canvas").getContext("2d");
  return (token) => {
    const colour = style.getPropertyValue(`--${token}`);
    if (!canvas) return colour;
    canvas.fillStyle = colour;
    return canvas.fillStyle;
  };
}

function applyTheme(theme: Theme): void {
  const colour = tokenReader();
  const tokens = {
    "string.key.json": "blue",
    "string.value.json": "green",
    number: "orange",
    "keyword.json": "purple",
    comment: "text-muted",
    delimiter: "text-muted",
  };
  const surfaces = {
    "editor.background": "canvas",
    "editor.foreground": "text",
    "editor.lineHighlightBackground": "panel",
    "editorLineNumber.foreground": "line",
    "editorLineNumber.activeForeground": "text",
    "editorIndentGuide.background1": "border",
    "editorIndentGuide.activeBackground1": "border-strong",
    "editorError.foreground": "red",
    "editorWarning.foreground": "yellow",
    "editorWidget.background": "raised",
    "editorWidget.border": "border-strong",
    "editorSuggestWidget.selectedBackground": "accent-fill",
    "editorSuggestWidget.focusHighlightForeground": "on-accent",
    "input.background": "canvas",
    focusBorder: "accent",
  };
  editor.defineTheme("sortie", {
    base: theme === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules: Object.entries(tokens).map(([token, name]) => ({ token, foreground: colour(name) })),
    colors: Object.fromEntries(Object.entries(surfaces).map(([surface, name]) => [surface, colour(name)])),
  });
  editor.setTheme("sortie");
}

function offerSchemas(): void {
  jsonDefaults.setDiagnosticsOptions({
    allowComments: true,
    enableSchemaRequest: false,
    schemas: FILE_KINDS.map((kind) => ({
      uri: `sortie://schemas/${kind}`,
      fileMatch: [`*.${kind}.json`],
      schema: jsonSchemaFor(kind, catalogue),
    })),
  });
}

/** Call once. A model gets its kind's schema by a URI that ends in ".KIND.json". */
export function setUpMonaco(): void {
  globalThis.MonacoEnvironment = {
    getWorker: (_id, label) => (label === "json" ? new JsonWorker() : new EditorWorker()),
  };
  let offered = catalogue.nodes;
  offerSchemas();
  useDocuments.subscribe(() => {
    if (offered === catalogue.nodes) return;
    offered = catalogue.nodes;
    offerSchemas();
  });
  // The markers are Sortie's own problems, so that this view, the Problems panel and `sortie check` agree.
  jsonDefaults.setModeConfiguration({ ...jsonDefaults.modeConfiguration, diagnostics: false, colors: false });
  applyTheme(useTheme.getState());
  useTheme.subscribe(applyTheme);
}
