import { Workflow } from "lucide-react";
import { use, useEffect, useMemo, useState } from "react";
import { getOwn } from "../../../common/records.ts";
import type { Behaviour, BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { editBehaviour, setPositions } from "../../model/graph/edits/basics.ts";
import { elkInWorker } from "../../model/graph/elk-worker.ts";
import { layOutMachine } from "../../model/graph/scene/machine-layout.ts";
import { machineScene, type Positions } from "../../model/graph/scene/machine-scene.ts";
import { machineFaces, positionKeyOf } from "../../model/graph/scene/state-faces.ts";
import { GraphFile } from "../../model/graph/session.ts";
import { EmptyState, toast } from "../../ui/index.ts";
import { machineRules } from "./rules/machine-rules.ts";
import { Surface } from "./surface.tsx";
import { useFolds } from "./use-folds.ts";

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
  const folds = useFolds(viewKey);
  const { folded } = folds;
  const [suggested, setSuggested] = useState(() => automatic.get(viewKey));

  const rules = useMemo(() => {
    function sceneWith(folded: ReadonlySet<string>) {
      const { faces, arrows } = machineFaces(behaviour, machine, folded);
      return machineScene(faces, arrows, (key) => getOwn(written, key) ?? suggested?.get(key));
    }
    const scene = sceneWith(folded);
    return machineRules(path, machine, scene, (other) => (other === folded ? scene : sceneWith(other)));
  }, [behaviour, folded, written, suggested, path, machine]);

  const states = rules.scene.count;
  const isWaiting =
    !suggested &&
    states > 1 &&
    states <= MOST_STATES_TO_AWAIT &&
    rules.scene.cards.every((card) => card.parent !== undefined || !getOwn(written, positionKeyOf(card)));
  useEffect(() => {
    if (!isWaiting) return;
    layOut(machineFaces(behaviour, machine)).then((positions) => {
      automatic.set(viewKey, positions);
      setSuggested(positions);
    });
  }, [isWaiting, behaviour, machine, viewKey]);

  async function tidy(): Promise<void> {
    const positions = await layOut(machineFaces(behaviour, machine));
    editBehaviour(path, "Auto-layout", (draft) => setPositions(draft, positions));
  }

  if (isWaiting) return <EmptyState title="Laying out the states…" />;
  return (
    <Surface {...{ viewKey, behaviour, rules, folds }} onTidy={tidy}>
      <EmptyState icon={Workflow} title="No states yet">
        Click State under Add, or drag it here. Then drag from the dot on one state's edge to another.
      </EmptyState>
    </Surface>
  );
}
