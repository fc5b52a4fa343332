import { GraduationCap } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { z } from "zod";
import { projectOf, select, useDocuments } from "../../model/document/index.ts";
import { useGraphSession } from "../../model/graph/session.ts";
import { remember, setting } from "../../model/host/settings.ts";
import { useRun } from "../../model/run/viewer.ts";
import { Button } from "../../ui/index.ts";
import { usePending } from "../../ui/pending.ts";
import { advance, chaseOf, FINISHED, type Progress, progressOf, STEPS, type Step } from "./steps.ts";
import "./guide.css";

const LOOK_EVERY_MILLISECONDS = 200;

function ring(target: Element | undefined): void {
  for (const other of document.querySelectorAll("[data-guided]"))
    if (other !== target) other.removeAttribute("data-guided");
  if (target && !target.hasAttribute("data-guided")) target.setAttribute("data-guided", "");
}

const stored = z.object({ folder: z.string(), passed: z.array(z.number()) });
type Stored = z.infer<typeof stored>;

/** The inspector then says why the enemy is not giving chase yet, and afterwards why it is. */
function selectChase(progress: Progress): void {
  const { activeTab } = useDocuments.getState();
  const chase = chaseOf(progress);
  if (chase && activeTab?.endsWith(".behaviour.json")) select(activeTab, [chase.id]);
}

/** Follows what the user has made rather than what they pressed, so any way of doing a step counts, and so does undo. */
function useStep({ folder, passed: passedBefore }: Stored): Step | undefined {
  const [at, setAt] = useState(0);
  useEffect(() => {
    let now = { at: -1, passed: passedBefore };
    function look(): void {
      const progress = progressOf(projectOf(useDocuments.getState()), useRun.getState().frame?.agents ?? []);
      const isTyping = useGraphSession.getState().renaming !== undefined || usePending.getState().size > 0;
      const before = now;
      if (!isTyping) now = advance(progress, now.passed);
      if (now.passed.length > before.passed.length) {
        remember("guide", { folder, passed: now.passed });
        if (now.at >= STEPS.length - 1) selectChase(progress);
      }
      setAt(Math.max(0, now.at));
      ring(STEPS[now.at]?.pointsAt.flatMap((selector) => document.querySelector(selector) ?? [])[0]);
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MILLISECONDS);
    return () => {
      clearInterval(timer);
      ring(undefined);
    };
  }, [folder, passedBefore]);
  return STEPS[at];
}

function Guide({ start, onClose }: { start: Stored; onClose(): void }): ReactElement {
  const step = useStep(start);
  return (
    <section className="banner guide-bar" aria-label="Guide" data-finished={!step}>
      <GraduationCap size={16} aria-hidden />
      <strong>{step ? `Step ${STEPS.indexOf(step) + 1} of ${STEPS.length}` : "Done"}</strong>
      <span className="spacer" aria-live="polite">
        {step?.text ?? FINISHED}
      </span>
      <Button variant={step ? "link" : "primary"} onClick={onClose}>
        {step ? "Skip the guide" : "Close the guide"}
      </Button>
    </section>
  );
}

/** Leads through a first enemy, in the project that the welcome screen made for it. */
export function GuideBar(): ReactElement | null {
  const folder = useDocuments((state) => state.folder);
  const [start, setStart] = useState(() => stored.safeParse(setting("guide")).data);
  function close(): void {
    remember("guide", null);
    setStart(undefined);
  }
  return start && start.folder === folder ? <Guide start={start} onClose={close} /> : null;
}
