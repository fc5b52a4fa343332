import { memo } from "react";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { LookIcon } from "../graph/cards/look-icon.tsx";
import { nameOf } from "../graph/model/behaviour-index.ts";
import { nodeLook } from "../graph/model/looks.ts";
import { nodeCaption } from "../graph/model/words.ts";
import { ElementButton } from "./element-button.tsx";

/** Branches that an edit did not touch keep their identity, and are not drawn again. */
export const Outline = memo(({ path, nodes }: { path: string; nodes: readonly BehaviourNode[] }) => {
  return (
    <ol className="outline">
      {nodes.map((node, at) => (
        <li key={node.id}>
          <ElementButton path={path} element={node}>
            {nodes.length > 1 && <span className="order">{at + 1}</span>}
            <LookIcon look={nodeLook(node.type)} /> {nameOf(node)}{" "}
            <span className="muted truncate">{nodeCaption(node)}</span>
          </ElementButton>
          {!!node.children?.length && <Outline path={path} nodes={node.children} />}
        </li>
      ))}
    </ol>
  );
});
