import { GraduationCap } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { projectOf, useDocuments } from "../../model/document/index.ts";
import { remember, setting } from "../../model/host/settings.ts";
import { useRun } from "../../model/run/viewer.ts";
import { Button } from "../../ui/index.ts";
import { FINISHED, progressOf, STEPS, type Step } from "./steps.ts";
import "./guide.css";

const LOOK_EVERY_MILLISECONDS = 200;

function ring(target: Element | undefined): void {
  for (const other of document.querySelectorAll("[data-guided]"))
    if (other !== target) other.removeAttribute("data-guided");
  if (target && !target.hasAttribute("data-guided")) target.setAttribute("data-guided", "");
}

/** Follows what the user has made rather than what they pressed, so any way of doing a step counts, and so does undo. */
function useStep(): Step | undefined {
  const [step, setStep] = useState<Step | undefined>(STEPS[0]);
  useEffect(() => {
    const passed = new Set<Step>();
    function look(): void {
      const progress = progressOf(projectOf(useDocuments.getState()), useRun.getState().frame?.agents ?? []);
      const next = STEPS.find((each) => {
        if (each.isPassing && each.isDone(progress)) passed.add(each);
        return !passed.has(each) && !each.isDone(progress);
      });
      setStep(next);
      ring(next?.pointsAt.flatMap((selector) => document.querySelector(selector) ?? [])[0]);
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MILLISECONDS);
    return () => {
      clearInterval(timer);
      ring(undefined);
    };
  }, []);
  return step;
}

function Guide({ onClose }: { onClose(): void }): ReactElement {
  const step = useStep();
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
  const [isOpen, setOpen] = useState(setting("guidedFolder") === folder);
  function close(): void {
    remember("guidedFolder", null);
    setOpen(false);
  }
  return isOpen ? <Guide onClose={close} /> : null;
}
