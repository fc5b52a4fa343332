import { createContext, type ReactNode, use, useMemo } from "react";
import { eventsAt } from "../../../../schemas/event-origins.ts";
import { catalogue, useProject } from "../../../model/document/index.ts";
import { indexOf } from "../../../model/graph/scene/behaviour-index.ts";
import { Inspected } from "./inspected.ts";
import { type Term, termsOf } from "./terms.ts";

const TermsHere = createContext<readonly Term[] | undefined>(undefined);

function useTermsAt(id: string | undefined, key: string, isNeeded: boolean): readonly Term[] {
  const { behaviour } = use(Inspected);
  const project = useProject();
  return useMemo(() => {
    if (!isNeeded) return [];
    const visit = id === undefined ? undefined : indexOf(behaviour).get(id);
    return termsOf(behaviour, project, visit ? eventsAt(visit, key, catalogue) : []);
  }, [behaviour, project, id, key, isNeeded]);
}

/** Tells the pickers inside which element and field they are for, since that decides what `event` means. */
export function TermsAt({ id, field = "", children }: { id: string; field?: string; children: ReactNode }) {
  return <TermsHere value={useTermsAt(id, field, true)}>{children}</TermsHere>;
}

/** What can be picked here. Outside a `TermsAt`, all but an event's fields. */
export function useTerms(): readonly Term[] {
  const given = use(TermsHere);
  const anywhere = useTermsAt(undefined, "", !given);
  return given ?? anywhere;
}
