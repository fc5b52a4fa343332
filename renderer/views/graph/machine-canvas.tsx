import { Workflow } from "lucide-react";
import { use, useEffect, useMemo, useState } from "react";
import { getOwn } from "../../../common/records.ts";
import type { Behaviour, BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { editBehaviour, setPositions } from "../../model/graph/edits/basics.ts";
import { elkInWorker } from "../../model/graph/elk-worker.ts";
import { layOutMachine } from "../../model/graph/scene/machine-layout.ts";
import { machineScene, type Positions } from "../../model/graph/scene/machine-scene.ts";
import { machineFaces } from "../../model/graph/scene/state-faces.ts";
import { GraphFile } from "../../model/graph/session.ts";
import { EmptyState, toast } from "../../ui/index.ts";
import { machineRules } from "./rules/machine-rules.ts";
import { Surface } from "./surface.tsx";

/** ELK would keep a larger machine from opening for seconds, so that one opens as a grid. */
const MOST_STATES_TO_AWAIT = 100;
const NO_POSITIONS: Positions = new Map();

/** Layouts of machines whose files have no positions. They stay out of the document, so that opening changes nothing. */
const automatic = new Map<string, Positions>();

function layOut({ faces, arrows }: ReturnType<typeof machineFaces>): Promise<Positions> {
  return layOutMachine(elkInWorker(), faces, arrows).catch((error) => {
    toast(`The states could not be laid out: ${error}`, "error");
    return NO_POSITIONS;
  });
}

export function MachineCanvas({
  behaviour,
  machine,
  viewKey,
}: {
  behaviour: Behaviour;
  machine: BehaviourNode;
  viewKey: string;
}) {
  const { path } = use(GraphFile);
  const written = behaviour.editor?.positions;
  const picture = useMemo(() => machineFaces(behaviour, machine), [behaviour, machine]);
  const [suggested, setSuggested] = useState(() => automatic.get(viewKey));

  const rules = useMemo(() => {
    const scene = machineScene(picture.faces, picture.arrows, (key) => getOwn(written, key) ?? suggested?.get(key));
    return machineRules(path, machine, scene);
  }, [picture, written, suggested, path, machine]);

  const states = rules.scene.cards.length;
  const isWaiting =
    !suggested &&
    states > 1 &&
    states <= MOST_STATES_TO_AWAIT &&
    picture.faces.every((face) => !getOwn(written, face.positionKey));
  useEffect(() => {
    if (!isWaiting) return;
    layOut(picture).then((positions) => {
      automatic.set(viewKey, positions);
      setSuggested(positions);
    });
  }, [isWaiting, picture, viewKey]);

  async function tidy(): Promise<void> {
    const positions = await layOut(picture);
    editBehaviour(path, "Auto-layout", (draft) => setPositions(draft, positions));
  }

  if (isWaiting) return <EmptyState title="Laying out the states…" />;
  return (
    <Surface {...{ viewKey, behaviour, rules }} onTidy={tidy}>
      <EmptyState icon={Workflow} title="No states yet">
        Click State under Add, or drag it here. Then drag from the dot on one state's edge to another.
      </EmptyState>
    </Surface>
  );
}
