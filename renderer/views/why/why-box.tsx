import type { ReactNode } from "react";
import { type Closest, LOOK_BACK_SECONDS } from "../../../debugger/index.ts";
import { type ElementRef, ticksIn } from "../../../simulator/stage/frame.ts";
import { reveal, seek } from "../../model/debugger/state.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { AT_REST, READABLE, useAnswer } from "../../model/run/use-answer.ts";
import { useRun } from "../../model/run/viewer.ts";
import { readingInWords } from "../../model/variables/readings.ts";
import { Button } from "../../ui/index.ts";

function Moment({ tick, onGo, children }: { tick: number; onGo?(): void; children: ReactNode }) {
  const isOutOfReach = useRun((run) => run.isAttached || run.frame?.tick === tick);
  function go(): void {
    seek(tick);
    onGo?.();
  }
  return (
    <p className="muted">
      {children}
      {(onGo || !isOutOfReach) && (
        <>
          {"\u00A0· "}
          <Button variant="link" onClick={go}>
            Go there
          </Button>
        </>
      )}
    </p>
  );
}

/** The answer changes with every tick, and the fields below it must not jump about under the pointer. */
export function neverShrink(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const observer = new ResizeObserver(() =>
    box.style.setProperty("min-height", `${box.getBoundingClientRect().height}px`),
  );
  observer.observe(box);
  return () => observer.disconnect();
}

function Box({
  title,
  agent,
  isActive,
  children,
}: {
  title: string;
  agent: string;
  isActive: boolean;
  children: ReactNode;
}) {
  return (
    <section ref={neverShrink} className="why" aria-label={title} data-active={isActive}>
      <h3>
        {title} <span className="muted truncate">{agent}</span>
      </h3>
      {children}
    </section>
  );
}

function closestInWords({ tick, test: { text, holds, conditionHolds, left, unit } }: Closest): string {
  const value = typeof left === "number" ? ` (${readingInWords(left, unit)})` : "";
  return `${text} ${holds || conditionHolds ? "last held" : "came closest"} at ${secondsAt(tick)}${value}`;
}

function Earlier({ agent, element, isTransition }: { agent: string; element: ElementRef; isTransition: boolean }) {
  const past = useAnswer(AT_REST, "past", agent, element);
  if (!past) return null;
  return (
    <>
      {past.closest.map((closest) => (
        <Moment key={`${closest.test.owner} ${closest.test.text}`} tick={closest.tick}>
          {closestInWords(closest)}
        </Moment>
      ))}
      {past.lastTaken !== undefined && <Moment tick={past.lastTaken}>Last taken at {secondsAt(past.lastTaken)}</Moment>}
      {past.isUnused && <p className="muted">Never {isTransition ? "taken" : "entered"} so far.</p>}
    </>
  );
}

function Entered({ element: { behaviour, id } }: { element: ElementRef }) {
  const tick = useRun(({ inspection, frame }) => {
    const seconds = inspection?.active.find((each) => each.behaviour === behaviour && each.id === id)?.seconds;
    return frame && seconds !== undefined ? frame.tick - ticksIn(seconds) + 1 : undefined;
  });
  return tick !== undefined && <Moment tick={tick}>Entered at {secondsAt(tick)}</Moment>;
}

export function WhyBox({ agent, element }: { agent: string; element: ElementRef }) {
  const reason = useAnswer(READABLE, "why", agent, element);
  const isBeforeEdit = useRun(({ frame, editedAt }) => (frame?.tick ?? 0) <= (editedAt ?? -1));
  if (!reason) return null;
  const isActive = reason.wasActive ?? reason.active;
  return (
    <Box title={isActive ? "Why?" : "Why not?"} agent={agent} isActive={isActive}>
      <p>{reason.text}</p>
      {isBeforeEdit && <p className="muted">That was before your edit. Play on to see what it changes.</p>}
      {isActive && <Entered element={element} />}
      {!isActive && <Earlier agent={agent} element={element} isTransition={reason.kind === "transition"} />}
    </Box>
  );
}

export function WriterBox({ agent, variable }: { agent: string; variable: string }) {
  const answer = useAnswer(AT_REST, "lastWrite", agent, variable);
  const isPlaying = useRun((run) => run.playing);
  const write = answer?.write;
  const by = write?.by;
  const whose = write?.agent !== undefined && write.agent !== agent ? ` of ${write.agent}` : "";
  const waiting = isPlaying ? "Pause to find out." : "Looking back…";
  return (
    <Box title="Who wrote it?" agent={agent} isActive>
      {write ? (
        <Moment tick={write.tick} onGo={typeof by === "object" ? () => reveal(by) : undefined}>
          {typeof by === "object" ? `“${by.name}”${whose}` : by === "user" ? "You" : "The scenario"}, at{" "}
          {secondsAt(write.tick)}
        </Moment>
      ) : (
        <p className="muted">
          {answer ? `Nothing has written it in the last ${LOOK_BACK_SECONDS} s of the run.` : waiting}
        </p>
      )}
    </Box>
  );
}
