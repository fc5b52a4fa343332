import { Background, ReactFlow, useReactFlow, ViewportPortal } from "@xyflow/react";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useMemo,
  useRef,
} from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { select, useSelectedIds } from "../../model/document/index.ts";
import { noteBoxes } from "../../model/graph/scene/notes.ts";
import { frameOf } from "../../model/graph/scene/scene.ts";
import { GraphFile, useGraphSession } from "../../model/graph/session.ts";
import { isEnabled, useCommands } from "../../ui/commands/index.ts";
import { RightClickMenu } from "../../ui/menu.tsx";
import { CardView } from "./cards/card-node.tsx";
import { Line } from "./cards/line-edge.tsx";
import { ShownCanvas } from "./cards/shown-canvas.ts";
import { offerToAdd } from "./commands/building.ts";
import { useClipboardKeys } from "./commands/clipboard.ts";
import { type CanvasView, contextOf } from "./commands/context.ts";
import { focusSelection } from "./commands/moving-about.ts";
import { useFlowElements } from "./flow-elements.ts";
import { KeepActiveInView } from "./following.ts";
import { contextMenuOf, graphCommands } from "./graph-commands.ts";
import { ArrowGrips } from "./overlays/arrow-grips.tsx";
import { Minimap } from "./overlays/minimap.tsx";
import { MoreSigns } from "./overlays/more-signs.tsx";
import { NoteView } from "./overlays/notes.tsx";
import { Popups } from "./overlays/popups.tsx";
import { Toolbar } from "./overlays/toolbar.tsx";
import type { CanvasRules } from "./rules/rules.ts";
import { useAim } from "./use-aim.ts";
import { LEAST_ZOOM } from "./use-camera.ts";
import { useFitting } from "./use-fitting.ts";
import type { Folds } from "./use-folds.ts";
import { linkAt, linkOf, useGestures } from "./use-gestures.ts";
import { useUncover } from "./use-uncover.ts";

const NODE_TYPES = { card: CardView };
const EDGE_TYPES = { line: Line };
const BACKGROUND = <Background gap={24} size={1.4} />;
const MULTI_SELECT_KEYS = ["Shift", "Control", "Meta"];

interface SurfaceProps {
  /** Names this canvas among all that have been looked at. */
  viewKey: string;
  behaviour: Behaviour;
  rules: CanvasRules;
  folds: Folds;
  onTurn?(): void;
  /** Resolves once the document has its new positions. */
  onTidy?(): Promise<void>;
  /** Shown while there are no cards. */
  children: ReactNode;
}

export function Surface({ viewKey, behaviour, rules, folds, onTidy, onTurn, children }: SurfaceProps) {
  const { path } = use(GraphFile);
  const { kind, scene } = rules;
  const selectedIds = useSelectedIds(path);
  const flow = useReactFlow();
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef<CanvasView>(undefined);
  const view = useCallback(() => latest.current as CanvasView, []);
  const aim = useAim();
  const { drag, setDrag, handlers } = useGestures(path, rules, view);
  const { cards, restingCards, nodes, edges } = useFlowElements(rules, drag, selectedIds);
  const notes = useMemo(
    () => noteBoxes(behaviour, rules.canvas, scene, cards),
    [behaviour, rules.canvas, scene, cards],
  );

  const focusId = selectedIds.length === 1 ? selectedIds[0] : undefined;
  const card = scene.cardOf(focusId ?? "");
  const arrows = focusId === undefined || drag ? [] : edges.filter((edge) => edge.data?.label?.id === focusId);
  const focus = card
    ? { ...frameOf(card), ...card.header }
    : (arrows[0]?.data?.route.label ?? notes.find(({ note }) => note.id === focusId)?.title);
  const { camera, unfold } = useFitting({
    viewKey,
    behaviour,
    rules,
    folds,
    selectedIds,
    focus,
    extras: [...notes.map(({ box }) => box), ...edges.flatMap((edge) => edge.data?.route.label ?? [])],
  });

  latest.current = {
    path,
    rules,
    get element() {
      return element.current;
    },
    labelBoxes: () =>
      new Map(
        edges.flatMap(({ data }) => (data?.label && data.route.label ? [[data.label.id, data.route.label]] : [])),
      ),
    aim() {
      const at = aim.spot();
      return at ? { at, link: linkAt(cards, edges, at) } : {};
    },
    anchor() {
      const { x = 0, y = 0 } = element.current?.getBoundingClientRect() ?? {};
      const under = focus && flow.flowToScreenPosition({ x: focus.x, y: focus.y + focus.height + 8 });
      return aim.screen.current ?? under ?? { x: x + 60, y: y + 60 };
    },
    cardsInView: restingCards,
    fit: camera.fit,
    unfold,
    hasFolds: folds.folded.size > 0,
    turn: onTurn,
    tidy: () => onTidy?.().then(() => requestAnimationFrame(() => view().fit())),
  };
  const commands = useMemo(() => graphCommands(kind, view), [kind, view]);
  useCommands(commands);
  useClipboardKeys(view);
  useUncover(path, behaviour, rules);
  useEffect(() => {
    useGraphSession.setState({ shown: { kind, add: (item) => view().rules.add(item) } });
    return () => useGraphSession.setState({ shown: undefined, picking: undefined });
  }, [kind, view]);

  const idUnder = ({ target }: MouseEvent | KeyboardEvent) => {
    const marked = (target as Element).closest<HTMLElement>("[data-stop], .react-flow__node");
    return marked?.dataset.stop ?? marked?.dataset.id;
  };

  function selectForMenu(event: MouseEvent): void {
    const id = idUnder(event) ?? view().aim().link?.id;
    if ((event.target as Element).closest("input, textarea, .react-flow__panel")) event.stopPropagation();
    else if (id === undefined || !selectedIds.includes(id)) select(path, id === undefined ? [] : [id]);
  }

  /** A card that was reached with Tab is selected like a button is pressed. */
  function selectFocused(event: KeyboardEvent): void {
    const id = (event.target as Element).matches(".react-flow__node") ? idUnder(event) : undefined;
    if (id === undefined || selectedIds.includes(id) || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    select(path, [id]);
  }

  function addOnDoubleClick({ target }: MouseEvent): void {
    const context = (target as Element).matches(".react-flow__pane") && contextOf(view());
    if (context) offerToAdd(context, context.aim());
  }

  // The focus follows the selection while it is on a card or an arrow, so that Enter acts on what is selected.
  useEffect(() => {
    const isOnCanvas = element.current?.querySelector(":is(.react-flow__node, [data-stop]):focus");
    if (isOnCanvas && selectedIds.length === 1) focusSelection(view());
  }, [selectedIds, view]);

  return (
    <ShownCanvas value={view}>
      <RightClickMenu items={() => contextMenuOf(commands, selectedIds.length > 0)}>
        <ReactFlow
          ref={element}
          tabIndex={-1}
          {...handlers}
          onPointerMoveCapture={aim.onPointerMove}
          onPointerLeave={aim.onPointerLeave}
          onContextMenuCapture={selectForMenu}
          onDoubleClick={addOnDoubleClick}
          onKeyDown={selectFocused}
          disableKeyboardA11y
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          onMoveEnd={camera.remember}
          aria-label="Graph"
          data-direction={rules.direction}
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
          {BACKGROUND}
          <ViewportPortal>
            {notes.map((placed) => (
              <NoteView key={placed.note.id} placed={placed} rules={rules} onDrag={setDrag} />
            ))}
            {arrows.map((edge) => (
              <ArrowGrips key={edge.id} rules={rules} link={linkOf(edge)} points={edge.data?.route.points ?? []} />
            ))}
            {drag?.guides?.map(({ x, y, width, height }) => (
              <div key={String(width === 0)} className="snap-guide" style={{ left: x, top: y, width, height }} />
            ))}
          </ViewportPortal>
          {camera.needsMap && <Minimap scene={scene} onMoved={(moved) => camera.remember(true, moved)} />}
          {scene.count > 0 && <MoreSigns bounds={scene.bounds} onMoved={(moved) => camera.remember(true, moved)} />}
          <Toolbar commands={commands} enabled={commands.map((each) => each.inToolbar && isEnabled(each)).join()} />
          {scene.count === 0 && <div className="graph-hint">{children}</div>}
        </ReactFlow>
      </RightClickMenu>
      <Popups onClosed={() => document.activeElement === document.body && focusSelection(view())} />
      <KeepActiveInView
        {...{ scene, camera, folds }}
        isMachine={rules.kind === "machine"}
        isBusy={focus !== undefined || selectedIds.length > 1}
      />
    </ShownCanvas>
  );
}
