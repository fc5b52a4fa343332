import { use, useEffect, useRef } from "react";
import { editBehaviour, setFields } from "../../../model/graph/edits/basics.ts";
import { nameNewState } from "../../../model/graph/edits/state-edits.ts";
import type { Card } from "../../../model/graph/scene/scene.ts";
import { GraphFile, useGraphSession } from "../../../model/graph/session.ts";
import { holdPending } from "../../../ui/pending.ts";

function RenameInput({ card: { id, title }, isNew }: { card: Pick<Card, "id" | "title">; isNew: boolean }) {
  const { path } = use(GraphFile);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const element = input.current as HTMLInputElement;
    let withdraw: (() => void) | undefined;
    function finish(): void {
      const name = element.value.trim();
      const wasTyped = withdraw !== undefined;
      withdraw?.();
      withdraw = undefined;
      if (useGraphSession.getState().renaming?.id === id) useGraphSession.setState({ renaming: undefined });
      if (!wasTyped || name === title) return;
      editBehaviour(path, "Rename", (draft) =>
        isNew && name ? nameNewState(draft, id, name) : setFields(draft, id, { name: name || undefined }),
      );
    }
    element.oninput = () => {
      withdraw ??= holdPending(finish);
    };
    element.onblur = finish;
    element.onkeydown = ({ key }) => {
      if (key === "Escape") element.value = title;
      if (key === "Escape" || key === "Enter") finish();
    };
    element.focus({ preventScroll: true });
    element.select();
  }, [path, id, title, isNew]);

  return <input ref={input} className="card-rename nodrag" aria-label="New name" defaultValue={title} />;
}

export function CardTitle({ card }: { card: Pick<Card, "id" | "title"> }) {
  const renaming = useGraphSession((session) => (session.renaming?.id === card.id ? session.renaming : undefined));
  if (renaming) return <RenameInput card={card} isNew={renaming.isNew} />;
  return (
    <span className="truncate" title={card.title}>
      {card.title}
    </span>
  );
}
