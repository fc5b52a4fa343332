import { type UsesQuestion, useRefactorQuestion } from "../../model/questions/question.ts";
import { Button, closeDialog, Dialog, NameDialog, showDialog } from "../../ui/index.ts";
import { HitList } from "./hit-list.tsx";

function UsesDialog({ title, description, action, hits, proceed }: UsesQuestion) {
  function agree(): void {
    closeDialog();
    proceed();
  }
  return (
    <Dialog
      title={title}
      description={hits.length > 0 ? `${description} Click one to go there.` : description}
      onClose={closeDialog}
    >
      {hits.length > 0 && <HitList label="Uses" hits={hits} onJump={closeDialog} />}
      <div className="dialog-buttons">
        <Button autoFocus onClick={closeDialog}>
          Cancel
        </Button>
        <Button variant="danger" onClick={agree}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

/** Returns the way to stop. */
export function showRefactorQuestions(): () => void {
  return useRefactorQuestion.subscribe(({ question }) => {
    if (question?.kind === "name") showDialog(<NameDialog {...question} onClose={closeDialog} />);
    else if (question) showDialog(<UsesDialog {...question} />);
  });
}
