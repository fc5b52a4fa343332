import { SIGNS, useChanges } from "../../../model/changes/changes.ts";

/** On a card or an arrow's label: how it differs from the saved file. */
export function ChangeMark({ path, id }: { path: string; id: string }) {
  const text = useChanges((all) =>
    all
      .get(path)
      ?.byElement.get(id)
      ?.map((change) => change.text)
      .join("\n"),
  );
  const kind = useChanges((all) => all.get(path)?.byElement.get(id)?.[0]?.kind);
  if (!kind) return null;
  return (
    <span
      className="change-sign change-mark"
      data-kind={kind}
      role="img"
      aria-label="Changed since saved"
      title={`Since the last save:\n${text}`}
    >
      {SIGNS[kind]}
    </span>
  );
}
