import { useDocument } from "../model/document/index.ts";
import { BehaviourInspector } from "../views/inspector/behaviour-inspector.tsx";
import { PauseAtSelected, WhySelected } from "../views/why/selection-debugger.tsx";

/** A behaviour's inspector, between what the debugger says of the selection and its breakpoints. */
export function DebuggedInspector({ path }: { path: string }) {
  const behaviour = useDocument("behaviour", path);
  if (!behaviour) return null;
  return (
    <>
      <WhySelected path={path} behaviour={behaviour} />
      <BehaviourInspector path={path} />
      <PauseAtSelected path={path} behaviour={behaviour} />
    </>
  );
}
