import { useEffect, useRef } from "react";
import { counted } from "../../../common/counted.ts";
import { useDocuments } from "../../model/document/index.ts";
import { usageIndex } from "../../model/refactor/project-edits.ts";
import { useFind } from "../../model/search/find.ts";
import { findEverything, hitsOfUsages } from "../../model/search/hits.ts";
import { HitList } from "./hit-list.tsx";

export function FindPanel() {
  const { query, named, requests } = useFind();
  const box = useRef<HTMLInputElement>(null);
  // Problems are renewed when editing pauses, which is soon enough for the results too.
  useDocuments((state) => state.problems);
  useEffect(() => {
    if (requests === 0 || useFind.getState().named) return;
    const timer = setTimeout(() => box.current?.select());
    return () => clearTimeout(timer);
  }, [requests]);
  const hits = named ? hitsOfUsages(usageIndex().usagesOf(named)) : query.trim() ? findEverything(query) : undefined;
  return (
    <div className="find-panel">
      <div className="row">
        <input
          ref={box}
          type="search"
          className="input"
          aria-label="Find in the project"
          placeholder="A name, or words of a condition or note"
          value={query}
          onChange={(event) => useFind.setState({ query: event.target.value, named: undefined })}
        />
        <span className="muted spacer">
          {hits && (named ? `${counted(hits.length, "use")} of this ${named.kind}` : counted(hits.length, "result"))}
        </span>
      </div>
      {hits && <HitList label="Results" hits={hits} />}
    </div>
  );
}
