import { type ReactNode, useLayoutEffect } from "react";
import { type Closest, type LastWrite, LOOK_BACK_SECONDS } from "../../../debugger/index.ts";
import { type ElementRef, ticksIn } from "../../../simulator/stage/frame.ts";
import { reveal, seek } from "../../model/debugger/state.ts";
import { secondsAt } from "../../model/run/seconds.ts";
import { AT_REST, READABLE, useAnswer } from "../../model/run/use-answer.ts";
import { send, useRun } from "../../model/run/viewer.ts";
import { useTested } from "../../model/variables/readings.ts";
import { Button } from "../../ui/index.ts";

function Moment({ tick, onGo, children }: { tick: number; onGo?(): void; children: ReactNode }) {
  const isOutOfReach = useRun((run) => run.frame?.tick === tick);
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

function closestInWords({ tick, held, hasGaps, asked, found }: Closest, now: number): string {
  const bounds = [
    hasGaps && "of the times it was tested",
    !held && now > ticksIn(LOOK_BACK_SECONDS) && `in the last ${LOOK_BACK_SECONDS} s`,
  ].filter(Boolean);
  const within = bounds.length > 0 ? ` (${bounds.join(" ")})` : "";
  // The reason above has already given the present values.
  const values = tick === now ? "." : `: ${found}`;
  return `${asked} ${held ? "last held" : "came closest"} at ${secondsAt(tick)}${within}${values}`;
}

function Earlier({ agent, element, isTransition }: { agent: string; element: ElementRef; isTransition: boolean }) {
  const past = useAnswer(AT_REST, "past", agent, element);
  const now = useRun((run) => (run.playing ? 0 : (run.frame?.tick ?? 0)));
  if (!past) return null;
  return (
    <>
      {past.closest.map((closest, at) => (
        <Moment key={at} tick={closest.tick}>
          {closestInWords(closest, now)}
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
    // One that has had no time yet, as at a game's breakpoint, was entered now.
    return frame && seconds !== undefined ? frame.tick - Math.max(0, ticksIn(seconds) - 1) : undefined;
  });
  return tick !== undefined && <Moment tick={tick}>Entered at {secondsAt(tick)}</Moment>;
}

export function WhyBox({ agent, element }: { agent: string; element: ElementRef }) {
  const reason = useAnswer(READABLE, "why", agent, element);
  const isBeforeEdit = useRun(({ frame, editedAt }) => (frame?.tick ?? 0) <= (editedAt ?? -1));
  useLayoutEffect(() => {
    useTested.setState({ values: new Map(reason?.tested) });
    return () => useTested.setState(useTested.getInitialState());
  }, [reason]);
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

function writerInWords({ by, agent: writer }: LastWrite, agent: string): string {
  if (typeof by === "object") return `“${by.name}”${writer === agent ? "" : ` of ${writer}`}`;
  return {
    user: "You",
    game: "Something outside it: the game, the editor or another agent",
    scenario: "The scenario",
    edit: "It took a new starting value from an edit",
    spawn: `It took its starting value when ${writer} spawned`,
  }[by];
}

function Writer({ write, agent }: { write: LastWrite; agent: string }) {
  const { tick, by, agent: writer = agent } = write;
  function showWriter(): void {
    send({ type: "watch", agent: writer });
    if (typeof by === "object") reveal(by);
  }
  return (
    <Moment tick={tick} onGo={typeof by === "object" || writer !== agent ? showWriter : undefined}>
      {writerInWords(write, agent)}, at {secondsAt(tick)}
    </Moment>
  );
}

export function WriterBox({ agent, variable }: { agent: string; variable: string }) {
  const answer = useAnswer(AT_REST, "lastWrite", agent, variable);
  const waiting = useRun((run) => (run.playing ? "Pause to find out." : "Looking back…"));
  const unwritten = answer?.hasIt
    ? `Nothing has written it in the last ${LOOK_BACK_SECONDS} s of the run.`
    : `${agent} does not have it at this moment.`;
  return (
    <Box title="Who wrote it?" agent={agent} isActive>
      {answer?.write ? (
        <Writer write={answer.write} agent={agent} />
      ) : (
        <p className="muted">{answer ? unwritten : waiting}</p>
      )}
    </Box>
  );
}
