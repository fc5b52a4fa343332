import { LifeBuoy } from "lucide-react";
import { useEffect, useState } from "react";
import type { Draft } from "../../../host/contract.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { useDocuments } from "../../model/document/index.ts";
import { host } from "../../model/host/index.ts";
import { keepDraftsNow, lockOf } from "../../model/recovery/keeper.ts";
import { restoreDraft } from "../../model/recovery/restore.ts";
import { Button } from "../../ui/index.ts";
import "./recovery.css";

/** Leaves out those of pages that are still open, and what has since been saved as it is. */
async function draftsToOffer(folder: string): Promise<Draft[]> {
  const [outcome, { held = [] }] = await Promise.all([host.drafts(folder), navigator.locks.query()]);
  const { saved } = useDocuments.getState();
  const orphans = outcome.ok ? outcome.value.filter(({ id }) => !held.some(({ name }) => name === lockOf(id))) : [];
  const drafts = orphans.map((draft) => ({
    ...draft,
    files: draft.files.filter(({ path, text }) => text !== (saved.get(path)?.text ?? null)),
  }));
  for (const draft of drafts) if (draft.files.length === 0) host.keepDraft({ folder, draft });
  return drafts.filter(({ files }) => files.length > 0);
}

const listed = (files: Draft["files"]) => files.map(({ path }) => nameOfPath(path)).join(", ");

/** Offers back the edits that a crash or reload cut short. It stays until it is answered, even over further restarts. */
export function RecoveryBar() {
  const folder = useDocuments((state) => state.folder);
  const [drafts, setDrafts] = useState<Draft[]>([]);
  useEffect(() => {
    if (folder !== undefined) draftsToOffer(folder).then(setDrafts);
  }, [folder]);
  const [draft] = drafts;
  if (!draft || folder === undefined) return null;

  const discard = () => {
    setDrafts(drafts.slice(1));
    host.keepDraft({ folder, draft: { ...draft, files: [] } });
  };
  const restore = async () => {
    if (!(await restoreDraft(host, folder, draft))) return;
    // The old copy goes only once this page has one of its own.
    if (await keepDraftsNow(host)) discard();
    else setDrafts(drafts.slice(1));
  };
  const time = new Date(draft.keptAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section className="banner recovery-bar" aria-label="Unsaved edits">
      <LifeBuoy size={14} color="var(--accent)" aria-hidden />
      <span className="spacer">
        Unsaved edits from {time} were kept: {listed(draft.files)}.
      </span>
      <Button onClick={discard}>Discard</Button>
      <Button variant="primary" onClick={restore}>
        Restore
      </Button>
    </section>
  );
}
