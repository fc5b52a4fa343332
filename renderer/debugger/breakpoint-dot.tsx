import { use } from "react";
import { GraphFile } from "../graph/session.ts";
import { isOn, useDebugging } from "./state.ts";
import "./debugger.css";

export function BreakpointDot({ id }: { id: string }) {
  const behaviour = use(GraphFile).name;
  const isSet = useDebugging(({ breakpoints }) => breakpoints.some((each) => isOn(each, { behaviour, id })));
  return isSet ? <span className="breakpoint-dot" role="img" aria-label="Breakpoint" /> : null;
}
