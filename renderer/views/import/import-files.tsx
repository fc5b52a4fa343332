import { FileDown } from "lucide-react";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { openTab, replaceTexts } from "../../model/document/index.ts";
import { changeUnlessUsed } from "../../model/questions/ask-first.ts";
import type { Command } from "../../ui/commands/index.ts";
import { showDialog, toast } from "../../ui/index.ts";
import { ImportReport } from "./import-report.tsx";
import { ImportReview } from "./import-review.tsx";
import { type Choices, chooseFiles, type Planned, planFor, withFiles } from "./planning.ts";

/** One undo step. Nothing reaches the disk until the user saves. */
function carryOut({ files, choices, plan, isStale }: Planned): void {
  const documents = new Map(plan.write.map(({ path, text }) => [path, JSON.parse(text)]));
  changeUnlessUsed("Import", documents, () => {
    if (isStale()) return void importFiles(files, choices);
    replaceTexts("Import", plan.write);
    const [main] = [...plan.behaviours, ...plan.levels];
    if (main) openTab(main.file);
    // Adding a missing file completes what this import has just made.
    const intoTheSame = Object.fromEntries(
      plan.sources.map(({ name, files: [made] }) => [name, { update: made && nameOfPath(made) }]),
    );
    const addFiles = () => chooseFiles((more) => importFiles(withFiles(files, more), intoTheSame));
    showDialog(<ImportReport plan={plan} onAddFiles={addFiles} />);
  });
}

/** Imports at once if there is nothing to decide, and otherwise shows what the import would do. */
export async function importFiles(files: File[], choices: Choices = {}): Promise<void> {
  const outcome = await planFor(files, choices);
  if (!outcome.ok) return toast(outcome.message, "error");
  const needsReview = outcome.value.plan.sources.some(({ name, roles, clashes, namesakes }) => {
    const isInDoubt = namesakes.length > 0 && choices[name]?.update === undefined;
    return isInDoubt || roles.length + clashes.length > 0;
  });
  if (!needsReview) return carryOut(outcome.value);
  showDialog(<ImportReview key={crypto.randomUUID()} first={outcome.value} onImport={carryOut} />);
}

export const importCommand = {
  id: "file.import",
  label: "Import from another tool…",
  icon: FileDown,
  menu: "File",
  run: () => chooseFiles(importFiles),
} satisfies Command;
