import { loadProject, projectOf, useDocuments } from "../../../renderer/model/document/index.ts";
import { useNotices } from "../../../renderer/ui/notices.ts";
import { kindOfPath } from "../../../schemas/formats/kinds.ts";
import { emptyProject } from "../../../schemas/templates.ts";
import { checkAll } from "../../../simulator/index.ts";

export const ENEMY = "behaviours/enemy.behaviour.json";
export const SCENARIO = "scenarios/main.scenario.json";
export const LEVEL = "levels/cave.level.json";

export const state = useDocuments.getState;
export const problems = () => checkAll([...state().files.values()]);
export const messages = () => problems().map(({ message }) => message);
export const behaviour = (name) => projectOf(state()).behaviour.get(name);
export const lastNotice = () => useNotices.getState().toasts.at(-1)?.message;

export function load(files) {
  loadProject({ folder: "project", files });
  useNotices.setState({ toasts: [] });
}

/** The empty project, with fields added to its files, or further files. */
export function loadWith(changes) {
  const base = emptyProject("Test").map(({ path, document }) => ({ path, text: JSON.stringify(document) }));
  const texts = new Map(base.map(({ path, text }) => [path, text]));
  for (const [path, fields] of Object.entries<object>(changes)) {
    const document = {
      format: `sortie.${kindOfPath(path)}`,
      version: 1,
      ...JSON.parse(texts.get(path) ?? "{}"),
      ...fields,
    };
    texts.set(path, JSON.stringify(document));
  }
  load([...texts].map(([path, text]) => ({ path, text })));
}
