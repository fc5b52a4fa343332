import "./log.css";
import { ScrollText } from "lucide-react";
import { memo, useLayoutEffect, useRef, useState } from "react";
import { pathOfName, revealElement, useDocuments } from "../../model/document/index.ts";
import type { NumberedEntry } from "../../model/run/protocol.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { useSampled } from "../../model/run/use-sampled.ts";
import { type RunView, useRun } from "../../model/run/viewer.ts";
import { EmptyState, sentenceCase, Toggle } from "../../ui/index.ts";

const logOf = (run: RunView) => run.log;

const Row = memo(({ entry: { tick, agent, kind, text, element } }: { entry: NumberedEntry }) => {
  const reveal = () => {
    const path = pathOfName(useDocuments.getState(), "behaviour", element?.behaviour);
    if (path && element) revealElement(path, element.id);
  };
  return (
    <li data-kind={kind}>
      <time title={`Tick ${tick}`}>{secondsAt(tick)}</time>
      <span className="truncate">{agent}</span>
      <span className="log-kind">{sentenceCase(kind)}</span>
      {element ? (
        <button type="button" title="Show in the graph" onClick={reveal}>
          {text}
        </button>
      ) : (
        <span>{text}</span>
      )}
    </li>
  );
});

export function LogPanel() {
  const log = useSampled(logOf);
  const watched = useRun((run) => run.watched);
  const isAttached = useRun((run) => run.isAttached);
  const [isNarrowed, setNarrowed] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });

  if (log.length === 0) {
    return (
      <EmptyState icon={ScrollText} title="Nothing has happened yet">
        {!isAttached && "Press Play. "}Transitions, cues and events are listed here.
      </EmptyState>
    );
  }
  return (
    <div className="log">
      <ol
        ref={list}
        aria-label="Log"
        onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
          isAtEnd.current = scrollTop + clientHeight >= scrollHeight - 8;
        }}
      >
        {log
          .filter((entry) => !isNarrowed || entry.agent === watched)
          .map((entry) => (
            <Row key={entry.number} entry={entry} />
          ))}
      </ol>
      <div className="log-filter row muted">
        <span aria-hidden>Only {watched}</span>
        <Toggle label="Only the watched agent" value={isNarrowed} onChange={setNarrowed} />
      </div>
    </div>
  );
}
