import { memo } from "react";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { nameOf } from "../../model/graph/scene/behaviour-index.ts";
import { nodeLook } from "../../model/graph/scene/looks.ts";
import type { Wording } from "../../model/graph/scene/wording.ts";
import { typedCaption } from "../../model/graph/scene/words.ts";
import { LookIcon } from "../../ui/look-icon.tsx";
import { ElementButton } from "./element-button.tsx";

interface OutlineProps {
  path: string;
  nodes: readonly BehaviourNode[];
  wording: Wording;
}

/** Branches that an edit did not touch keep their identity, and are not drawn again. */
export const Outline = memo(({ path, nodes, wording }: OutlineProps) => {
  return (
    <ol className="outline">
      {nodes.map((node, at) => (
        <li key={node.id}>
          <ElementButton path={path} element={node}>
            {nodes.length > 1 && <span className="order">{at + 1}</span>}
            <LookIcon look={nodeLook(node.type)} /> {nameOf(node)}{" "}
            <span className="muted truncate">{typedCaption(node, wording)}</span>
          </ElementButton>
          {!!node.children?.length && <Outline path={path} nodes={node.children} wording={wording} />}
        </li>
      ))}
    </ol>
  );
});
