import { LocateFixed } from "lucide-react";
import { memo, use, useLayoutEffect, useMemo, useRef, useState } from "react";
import { behavioursFrom } from "../../../schemas/subtrees.ts";
import { pathOfName, projectOf, revealElement, useDocuments, useProject } from "../../model/document/index.ts";
import { type ActiveStep, activePath } from "../../model/graph/active-path.ts";
import { GraphFile, toggleFollowing, useGraphSession } from "../../model/graph/session.ts";
import { useLiveAgent } from "../../model/run/live.ts";
import { useRun } from "../../model/run/viewer.ts";
import { IconButton } from "../../ui/index.ts";
import { LookIcon } from "../../ui/look-icon.tsx";
import { useActiveElements, useFollowing } from "./following.ts";

const keyOf = ({ behaviour, id }: ActiveStep) => `${behaviour}/${id}`;

function reveal({ behaviour, card }: ActiveStep): void {
  const path = pathOfName(useDocuments.getState(), "behaviour", behaviour);
  if (path) revealElement(path, card);
}

/** A step and all that follows it without a fork. */
function lineFrom(step: ActiveStep): ActiveStep[] {
  const [only, other] = step.inner;
  return only && !other ? [step, ...lineFrom(only)] : [step];
}

function Line({ first }: { first: ActiveStep }) {
  const line = lineFrom(first);
  const forks = line.at(-1)?.inner ?? [];
  return (
    <li data-whole-row={first.inner.length > 0}>
      <span className="active-line">
        {line.map((step) => (
          <button
            key={keyOf(step)}
            type="button"
            className="active-step"
            aria-label={`Show ${step.name}`}
            data-innermost={step.inner.length === 0}
            onClick={() => reveal(step)}
          >
            <LookIcon look={step.look} />
            {step.name}
          </button>
        ))}
      </span>
      {forks.length > 0 && <Steps steps={forks} />}
    </li>
  );
}

function Steps({ steps }: { steps: readonly ActiveStep[] }) {
  return (
    <ul>
      {steps.map((step) => (
        <Line key={keyOf(step)} first={step} />
      ))}
    </ul>
  );
}

function Outline({ agent }: { agent: string }) {
  const [project, active] = [useProject(), useActiveElements()];
  const steps = useMemo(() => activePath(project, active), [project, active]);
  const isFollowing = useGraphSession((session) => !!session.isFollowing);
  const strip = useRef<HTMLElement>(null);
  useFollowing(steps);
  // It grows but shrinks only with the panel, or the graph above would jump at every change.
  useLayoutEffect(() => {
    if (strip.current && steps.length > 0) strip.current.style.minHeight = `${strip.current.offsetHeight}px`;
  }, [steps]);
  useLayoutEffect(() => {
    const element = strip.current as HTMLElement;
    const resized = new ResizeObserver(() => element.style.removeProperty("min-height"));
    resized.observe(element.parentElement as HTMLElement);
    return () => resized.disconnect();
  }, []);
  return (
    <nav ref={strip} className="active-outline" aria-label={`Active path of ${agent}`}>
      <div className="active-steps">
        {steps.length > 0 ? <Steps steps={steps} /> : <p className="muted">Nothing is active.</p>}
      </div>
      <IconButton
        icon={LocateFixed}
        label="Follow the active path"
        pressed={isFollowing}
        keys="Shift+O"
        onClick={toggleFollowing}
      />
    </nav>
  );
}

/** All that the watched agent is doing, across its machines and subtrees. It shows under each file that the agent runs. */
export const ActiveOutline = memo(() => {
  const { name } = use(GraphFile);
  const watched = useLiveAgent();
  const runsThis = useDocuments(
    (state) =>
      watched?.behaviour !== undefined &&
      (watched.behaviour === name || behavioursFrom(watched.behaviour, projectOf(state).behaviour).has(name)),
  );
  // It takes no room until there is something to show, and then stays.
  const isActive = useRun(({ inspection }) => !!inspection?.active.length);
  const [hasRun, setHasRun] = useState(false);
  if (isActive && !hasRun) setHasRun(true);
  return watched && runsThis && hasRun ? <Outline key={watched.agent} agent={watched.agent} /> : null;
});
