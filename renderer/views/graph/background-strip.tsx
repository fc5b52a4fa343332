import { Plus } from "lucide-react";
import { type MouseEvent, use } from "react";
import type { Behaviour, BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { select, useDocuments, useSelectedIds } from "../../model/document/index.ts";
import { editBehaviour } from "../../model/graph/edits/basics.ts";
import { addToBackground, newNode } from "../../model/graph/edits/node-edits.ts";
import { nodesFor } from "../../model/graph/palette-entries.ts";
import { nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { BACKGROUND } from "../../model/graph/scene/canvas.ts";
import { nodeLook } from "../../model/graph/scene/looks.ts";
import { wordingOf } from "../../model/graph/scene/wording.ts";
import { nodeCaption } from "../../model/graph/scene/words.ts";
import { GraphFile, showInside, useGraphSession } from "../../model/graph/session.ts";
import { useLiveElement } from "../../model/run/live.ts";
import { Button, IconButton } from "../../ui/index.ts";
import { LookIcon } from "../../ui/look-icon.tsx";
import { outcomeToShow } from "./cards/outcome.ts";

interface ChipProps {
  node: BehaviourNode;
  caption: string;
  place: number;
}

function Chip({ node, caption, place }: ChipProps) {
  const { path, name } = use(GraphFile);
  const live = useLiveElement(name, node.id);
  const fault = useDocuments(({ problems }) =>
    problems.find(
      ({ file, severity, path: at }) =>
        file === path && severity === "error" && at?.[0] === "background" && at[1] === place,
    ),
  );
  const isSelected = useSelectedIds(path).includes(node.id);
  return (
    <button
      type="button"
      className="background-chip"
      title={fault?.message ?? caption}
      data-invalid={!!fault}
      aria-pressed={isSelected}
      // A listener starts and ends within a tick, so it is lit for a moment after it has succeeded.
      data-active={live.active || outcomeToShow(live) === "success"}
      data-disabled={!!node.disabled}
      onClick={() => {
        showInside(path, BACKGROUND);
        select(path, [node.id]);
      }}
    >
      <LookIcon look={nodeLook(node.type)} />
      <span className="truncate">{node.name || caption || nameOf(node)}</span>
    </button>
  );
}

/** The nodes that run beside the root. They are edited on a canvas of their own, which a click on one opens. */
export function BackgroundStrip({ behaviour, isOpen }: { behaviour: Behaviour; isOpen: boolean }) {
  const { path } = use(GraphFile);
  const wording = wordingOf(behaviour);

  function toggle(): void {
    select(path, []);
    showInside(path, isOpen ? undefined : BACKGROUND);
  }

  function pickNode({ currentTarget }: MouseEvent): void {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    const choices = nodesFor(behaviour.body).map(({ type, label, description }) => ({
      label,
      description,
      look: nodeLook(type),
      run: () => editBehaviour(path, `Add ${label}`, (draft) => addToBackground(draft, newNode(draft, type))),
    }));
    useGraphSession.setState({ picking: { title: "Add to the background", choices, at: { x: left, y: bottom } } });
  }

  return (
    <nav className="background-strip" aria-label="Background">
      <Button
        variant="link"
        aria-pressed={isOpen}
        title="Runs before the root on every tick: for senses and meters"
        onClick={toggle}
      >
        Background
      </Button>
      {behaviour.background?.map((node, place) => (
        <Chip key={node.id} {...{ node, place }} caption={nodeCaption(node, wording)} />
      ))}
      <IconButton small icon={Plus} label="Add to the background" onClick={pickNode} />
    </nav>
  );
}
