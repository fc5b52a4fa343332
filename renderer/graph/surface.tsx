import { Background, MiniMap, Panel, ReactFlow } from "@xyflow/react";
import { type ReactNode, use, useEffect, useMemo, useRef } from "react";
import { CommandButton, useCommands } from "../commands/index.ts";
import { useSelectedIds } from "../document/index.ts";
import { CardView } from "./cards/card-node.tsx";
import { Line } from "./cards/line-edge.tsx";
import { useFlowElements } from "./flow-elements.ts";
import { type CommandTarget, graphCommands } from "./graph-commands.ts";
import type { CanvasRules } from "./rules.ts";
import { GraphFile, useGraphSession } from "./session.ts";
import { LEAST_ZOOM, useCamera } from "./use-camera.ts";
import { useGestures } from "./use-gestures.ts";

const NODE_TYPES = { card: CardView };
const EDGE_TYPES = { line: Line };
const MULTI_SELECT_KEYS = ["Shift", "Control", "Meta"];
/** A minimap of more cards slows every drag. */
const MOST_MINIMAP_CARDS = 1000;

interface SurfaceProps {
  /** Names this canvas among all that have been looked at. */
  viewKey: string;
  rules: CanvasRules;
  /** Resolves once the document has its new positions. */
  onTidy?(): Promise<void>;
  /** Shown while there are no cards. */
  children: ReactNode;
}

export function Surface({ viewKey, rules, onTidy, children }: SurfaceProps) {
  const { path } = use(GraphFile);
  const { kind, scene } = rules;
  const selectedIds = useSelectedIds(path);
  const { drag, handlers } = useGestures(path, rules);
  const { nodes, edges } = useFlowElements(rules, drag, selectedIds);

  const boxes = useMemo(
    () => [...scene.cards.map((card) => card.box), ...edges.flatMap((edge) => edge.data?.route.label ?? [])],
    [scene, edges],
  );
  const focusId = selectedIds.length === 1 && !drag ? selectedIds[0] : undefined;
  const card = scene.cards.find(({ id }) => id === focusId);
  const focus = card
    ? { ...card.box, ...card.header }
    : edges.find((edge) => edge.data?.label?.id === focusId)?.data?.route.label;
  const camera = useCamera(viewKey, boxes, { box: focusId ? focus : undefined, cause: selectedIds });

  const target = useRef<CommandTarget>({ rules, fit: camera.fit });
  target.current = {
    rules,
    fit: camera.fit,
    tidy: () => onTidy?.().then(() => requestAnimationFrame(() => target.current.fit())),
  };
  const commands = useMemo(() => graphCommands(path, kind, () => target.current), [path, kind]);
  useCommands(commands);
  useEffect(() => {
    useGraphSession.setState({ shown: { kind, add: (item) => target.current.rules.add(item) } });
    return () => useGraphSession.setState({ shown: undefined });
  }, [kind]);

  return (
    <ReactFlow
      {...handlers}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      onMoveEnd={camera.remember}
      aria-label="Graph"
      onlyRenderVisibleElements
      zIndexMode="manual"
      minZoom={LEAST_ZOOM}
      maxZoom={2}
      deleteKeyCode={null}
      panActivationKeyCode={null}
      multiSelectionKeyCode={MULTI_SELECT_KEYS}
      zoomOnDoubleClick={false}
      connectOnClick={false}
      connectionRadius={0}
      connectionDragThreshold={6}
      nodeDragThreshold={3}
      attributionPosition="bottom-left"
    >
      <Background gap={24} size={1.4} />
      {!camera.showsAll && nodes.length <= MOST_MINIMAP_CARDS && (
        <MiniMap
          pannable
          zoomable
          width={120}
          height={76}
          ariaLabel="Minimap"
          nodeClassName={(node) => (node.zIndex === 0 ? "minimap-group" : "")}
        />
      )}
      <Panel position="top-right" className="graph-tools" role="toolbar" aria-label="Graph tools">
        {commands.map((command) => command.icon && <CommandButton key={command.id} command={command} />)}
      </Panel>
      {nodes.length === 0 && <div className="graph-hint">{children}</div>}
    </ReactFlow>
  );
}
