import "./search.css";
import type { Hit } from "../../model/search/hits.ts";
import { goToPlace } from "../../model/search/places.ts";

const MOST_SHOWN = 200;

export function HitLine({ hit }: { hit: Hit }) {
  return (
    <>
      <span className="hit-sort muted truncate">{hit.sort}</span>{" "}
      <span className="hit-title truncate">{hit.title}</span>{" "}
      <span className="spacer muted truncate">{hit.detail}</span>{" "}
      <span className="list-value muted">{hit.fileTitle}</span>
    </>
  );
}

export function HitList({ label, hits, onJump }: { label: string; hits: readonly Hit[]; onJump?(): void }) {
  function jump(hit: Hit): void {
    onJump?.();
    goToPlace(hit);
  }
  return (
    <ul className="hits" aria-label={label}>
      {hits.slice(0, MOST_SHOWN).map((hit, at) => (
        <li key={at}>
          <button type="button" className="list-row" title={hit.detail} onClick={() => jump(hit)}>
            <HitLine hit={hit} />
          </button>
        </li>
      ))}
      {hits.length > MOST_SHOWN && <li className="list-row muted">And {hits.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
