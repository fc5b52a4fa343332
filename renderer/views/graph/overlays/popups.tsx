import { useGraphSession } from "../../../model/graph/session.ts";
import { NameDialog } from "../../../ui/index.ts";
import { Picker } from "./picker.tsx";

const { setState } = useGraphSession;

/** What opens over a canvas. `onClosed` hands the keyboard back to it. */
export function Popups({ onClosed }: { onClosed(): void }) {
  const picking = useGraphSession((session) => session.picking);
  const namingSubtree = useGraphSession((session) => session.namingSubtree);
  return (
    <>
      {picking && <Picker picking={picking} onClosed={onClosed} />}
      {namingSubtree && (
        <NameDialog
          title="Extract subtree"
          description="It moves to a file of its own, which other behaviours can run too. The variables that it uses become its inputs."
          onCreate={namingSubtree}
          onClose={() => setState({ namingSubtree: undefined })}
        />
      )}
    </>
  );
}
