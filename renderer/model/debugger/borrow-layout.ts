import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import type { Project } from "../../../schemas/project.ts";
import { walkFile } from "../../../schemas/walk.ts";

function withLayout(recorded: Behaviour, own: Behaviour): Behaviour {
  const copy = structuredClone(recorded);
  const intentions = new Map(walkFile(own).map(({ element }) => [element.id, element.intended]));
  for (const { element } of walkFile(copy))
    if (intentions.get(element.id)) element.intended = intentions.get(element.id);
  return own.editor ? { ...copy, editor: { positions: own.editor.positions, collapsed: own.editor.collapsed } } : copy;
}

/** An export has no layout, and does not say what trouble is intended. Behaviours of the same names can lend both, by id. */
export function borrowLayout(project: Project, lenders: Project["behaviour"]): Project {
  const behaviours = Array.from(project.behaviour, ([name, recorded]) => {
    const own = lenders.get(name);
    return [name, own && !recorded.editor ? withLayout(recorded, own) : recorded] as const;
  });
  return { ...project, behaviour: new Map(behaviours) };
}
