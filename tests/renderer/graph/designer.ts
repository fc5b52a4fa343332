import { vi } from "vitest";
import { getOwn } from "../../../common/records.ts";
import { catalogue, loadProject, openTab, select, useDocuments } from "../../../renderer/model/document/index.ts";
import { canvasInside } from "../../../renderer/model/graph/scene/canvas.ts";
import { machineScene } from "../../../renderer/model/graph/scene/machine-scene.ts";
import { machineFaces } from "../../../renderer/model/graph/scene/state-faces.ts";
import { treeScene } from "../../../renderer/model/graph/scene/tree-scene.ts";
import { showInside, useGraphSession } from "../../../renderer/model/graph/session.ts";
import { useNotices } from "../../../renderer/ui/notices.ts";
import { graphCommands } from "../../../renderer/views/graph/graph-commands.ts";
import { machineRules } from "../../../renderer/views/graph/rules/machine-rules.ts";
import { treeRules } from "../../../renderer/views/graph/rules/tree-rules.ts";
import { writeDocument } from "../../../schemas/files/write.ts";

// The graph's commands and rules over the real store, with no screen.

export const clipboard = { text: "" };
vi.stubGlobal("navigator", {
  clipboard: {
    readText: async () => clipboard.text,
    writeText: async (text) => {
      clipboard.text = text;
    },
  },
});

export const pathOf = (name) => `behaviours/${name}.behaviour.json`;
export const fileOf = (name) => useDocuments.getState().files.get(pathOf(name));
export const lastNotice = () => useNotices.getState().toasts.at(-1)?.message;
export const texts = () =>
  Object.fromEntries([...useDocuments.getState().files].map(([path, { text }]) => [path, text]));

export function load(behaviours) {
  const files = Object.entries(behaviours).map(([name, behaviour]) => ({
    path: pathOf(name),
    text: writeDocument("behaviour", { format: "sortie.behaviour", version: 1, ...behaviour }, catalogue),
  }));
  loadProject({ folder: "/project", files });
  useGraphSession.setState({ inside: new Map() });
  useNotices.setState({ toasts: [] });
  clipboard.text = "";
  show(Object.keys(behaviours)[0]);
}

export function show(name, inside?) {
  openTab(pathOf(name));
  showInside(pathOf(name), inside);
}

export function view() {
  const { activeTab: path, files } = useDocuments.getState();
  const behaviour = files.get(path).document;
  const canvas = canvasInside(behaviour, useGraphSession.getState().inside.get(path));
  const picture = canvas.kind === "machine" && machineFaces(behaviour, canvas.machine);
  const known = (key) => getOwn(behaviour.editor?.positions, key);
  const scene = picture && machineScene(picture.faces, picture.arrows, known);
  const rules = picture
    ? machineRules(path, canvas.machine, scene, () => scene)
    : treeRules(path, canvas, treeScene(behaviour, canvas));
  return { path, rules, element: null, aim: () => ({}), anchor: () => ({ x: 0, y: 0 }), labelBoxes: () => new Map() };
}

/** `answer` is the label of what to pick from a list, or a way to pick it, or the name to give. */
export async function run(id, selection, answer?) {
  const shown = view();
  select(shown.path, selection);
  await graphCommands(shown.rules.kind, () => shown)
    .find((command) => command.id === `graph.${id}`)
    ?.run();
  const { picking, namingSubtree } = useGraphSession.getState();
  useGraphSession.setState({ picking: undefined, namingSubtree: undefined });
  const pick = typeof answer === "function" ? answer : (choices) => choices.find(({ label }) => label === answer);
  if (picking?.choices.length) pick(picking.choices).run();
  namingSubtree?.(typeof answer === "string" ? answer : "Part");
}
