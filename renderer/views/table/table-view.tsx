import { wordingOf } from "../../model/graph/scene/wording.ts";
import "../../ui/table.css";
import { Trash2 } from "lucide-react";
import { useMemo } from "react";
import type { Visit } from "../../../schemas/walk.ts";
import { select, useDocument, useDocuments } from "../../model/document/index.ts";
import { editBehaviour } from "../../model/graph/edits/basics.ts";
import { removeElements } from "../../model/graph/edits/remove.ts";
import { fieldOf, indexOf, isMachine, nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { removeElementsUnlessChecked } from "../../model/questions/checked-states.ts";
import { type Command, useCommands } from "../../ui/commands/index.ts";
import { Section } from "../../ui/index.ts";
import { Outline } from "./outline.tsx";
import { TransitionTable } from "./transition-table.tsx";

function deleteCommand(path: string): Command {
  const ids = () => useDocuments.getState().selection.ids;
  return {
    id: "table.delete",
    label: "Delete",
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    menu: "Edit",
    enabled: () => ids().length > 0,
    run() {
      const chosen = ids();
      removeElementsUnlessChecked(path, chosen, () => {
        editBehaviour(path, "Delete", (draft) => removeElements(draft, chosen));
        select(path, []);
      });
    },
  };
}

/** A state's single action is in the inspector, and needs no outline. */
function startsTree(visit: Visit): boolean {
  if (visit.kind !== "node" || isMachine(visit)) return false;
  return !visit.parent || (fieldOf(visit) === "do" && !!visit.element.children?.length);
}

const WHERE: Partial<Record<string, string>> = { background: ", in the background", editor: ", not attached" };

/** Each machine of a behaviour as a table, and each tree as an outline. */
export function TableView({ path }: { path: string }) {
  const behaviour = useDocument("behaviour", path);
  useCommands(useMemo(() => [deleteCommand(path)], [path]));
  if (!behaviour) return null;
  return (
    <div className="table-page">
      {[...indexOf(behaviour).values()].map((visit) => {
        if (visit.kind !== "node" || !(isMachine(visit) || startsTree(visit))) return null;
        const { element, parent } = visit;
        const owner = parent?.kind === "state" ? nameOf(parent.element) : element.name;
        const title = `${isMachine(visit) ? "Transitions" : "Tree"}${owner ? ` of ${owner}` : ""}`;
        return (
          <Section key={element.id} foldable title={title + (parent ? "" : (WHERE[String(visit.path[0])] ?? ""))}>
            {isMachine(visit) ? (
              <TransitionTable {...{ path, behaviour }} machine={element} />
            ) : (
              <Outline wording={wordingOf(behaviour)} path={path} nodes={[element]} />
            )}
          </Section>
        );
      })}
    </div>
  );
}
