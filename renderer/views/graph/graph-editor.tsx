import "@xyflow/react/dist/base.css";
import "./graph.css";
import { ReactFlowProvider } from "@xyflow/react";
import { ChevronRight } from "lucide-react";
import { Fragment, useEffect, useEffectEvent, useMemo } from "react";
import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { select, useCatalogueVersion, useDocument, useDocuments, useSelectedIds } from "../../model/document/index.ts";
import { indexOf } from "../../model/graph/scene/behaviour-index.ts";
import {
  BACKGROUND,
  type Crumb,
  canvasInside,
  crumbsOf,
  holderCalled,
  shownElement,
  trailTo,
} from "../../model/graph/scene/canvas.ts";
import { GraphFile, showInside, useGraphSession } from "../../model/graph/session.ts";
import { Button } from "../../ui/index.ts";
import { ActiveOutline } from "./active-outline.tsx";
import { BackgroundStrip } from "./background-strip.tsx";
import { MachineCanvas } from "./machine-canvas.tsx";
import { TreeCanvas } from "./tree-canvas.tsx";

function Breadcrumb({ path, title, crumbs }: { path: string; title: string; crumbs: Crumb[] }) {
  function goBack(depth: number): void {
    showInside(path, crumbs[depth - 1]?.id);
    select(
      path,
      crumbs.slice(depth, depth + 1).map((crumb) => crumb.id),
    );
  }
  return (
    <nav className="breadcrumb" aria-label="Breadcrumb">
      {crumbs.map((crumb, depth) => (
        <Fragment key={crumb.id}>
          <Button variant="link" onClick={() => goBack(depth)}>
            {crumbs[depth - 1]?.name ?? title}
          </Button>
          <ChevronRight size={13} aria-hidden />
        </Fragment>
      ))}
      <strong className="truncate">{crumbs.at(-1)?.name}</strong>
    </nav>
  );
}

function BehaviourGraph({ path, behaviour }: { path: string; behaviour: Behaviour }) {
  const file = useMemo(() => ({ path, name: nameOfPath(path) }), [path]);
  const folder = useDocuments((state) => state.folder);
  const wanted = useGraphSession((session) => session.inside.get(path));
  const inside = holderCalled(behaviour, wanted)?.element.id;
  const canvas = useMemo(() => canvasInside(behaviour, inside), [behaviour, inside]);
  const selectedIds = useSelectedIds(path);
  const catalogueVersion = useCatalogueVersion();

  // The graph follows a selection made elsewhere, such as by Problems or by undo.
  const follow = useEffectEvent(([id]: readonly string[]) => {
    if (inside !== wanted) showInside(path, inside);
    if (id === undefined || !indexOf(behaviour).has(id)) return;
    if (id === inside || (canvas.kind === "machine" && id === canvas.machine.id)) return;
    const holder = trailTo(behaviour, shownElement(behaviour, id)).at(-1)?.element.id;
    if (holder !== inside) showInside(path, holder);
  });
  useEffect(() => follow(selectedIds), [selectedIds]);

  const viewKey = JSON.stringify([folder, path, inside, canvas.kind]);
  return (
    <GraphFile value={file}>
      <div className="graph">
        <BackgroundStrip behaviour={behaviour} isOpen={inside === BACKGROUND} />
        <div className="graph-canvas">
          <ReactFlowProvider key={`${viewKey} ${catalogueVersion}`}>
            {canvas.kind === "machine" ? (
              <MachineCanvas {...{ behaviour, viewKey }} machine={canvas.machine} />
            ) : (
              <TreeCanvas {...{ behaviour, canvas, viewKey }} />
            )}
          </ReactFlowProvider>
          {inside !== undefined && (
            <Breadcrumb path={path} title={behaviour.name || file.name} crumbs={crumbsOf(behaviour, inside)} />
          )}
        </div>
        <ActiveOutline />
      </div>
    </GraphFile>
  );
}

export function GraphEditor({ path }: { path: string }) {
  const behaviour = useDocument("behaviour", path);
  return behaviour ? <BehaviourGraph path={path} behaviour={behaviour} /> : null;
}
