import { use } from "react";
import { isOn, useDebugging } from "../../../model/debugger/state.ts";
import { GraphFile } from "../../../model/graph/session.ts";

export function BreakpointDot({ id }: { id: string }) {
  const behaviour = use(GraphFile).name;
  const isSet = useDebugging(({ breakpoints }) => breakpoints.some((each) => isOn(each, { behaviour, id })));
  return isSet ? <span className="breakpoint-dot" role="img" aria-label="Breakpoint" /> : null;
}
