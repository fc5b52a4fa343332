// The pre- and post-conditions that any node may have, as nodes round it.
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { quoted } from "../reading/place.ts";
import type { Xml } from "../reading/xml.ts";
import { orElse } from "../scripts/syntax.ts";
import type { Use } from "../trees/use.ts";
import { actionsOf, conditionOf } from "./scripts.ts";

type Hook = (node: BehaviourNode, use: Use, script: string) => BehaviourNode;

function followUp(after: string): Hook {
  return (node, use, script) => use.make.node("follow-up", { after }, [node, ...actionsOf(use, script)]);
}

/** The node answers `otherwise` without running, if the script is true as it starts. */
function unless(otherwise: string): Hook {
  return (node, use, script) =>
    use.make.node("precondition", { when: conditionOf(use, script).fails, otherwise }, [node]);
}

/** Innermost first. So `_failureIf` is asked first, and a result that a pre-condition gives has its post-conditions too. */
const HOOK_RULES: Record<string, Hook> = {
  _onHalted: followUp("halted"),
  _while(node, use, script) {
    const params = { when: conditionOf(use, script).holds, otherwise: "skipped", asks: "every-tick" };
    return use.make.node("precondition", params, [node]);
  },
  _skipIf: unless("skipped"),
  _successIf: unless("success"),
  _failureIf: unless("failure"),
  _onSuccess: followUp("success"),
  _onFailure: followUp("failure"),
  _post: followUp("either"),
};

export const HOOKS = Object.keys(HOOK_RULES);

export function withHooks(bare: BehaviourNode, use: Use, element: Xml): BehaviourNode {
  let node = bare;
  for (const [name, hook] of Object.entries(HOOK_RULES)) {
    const script = element.text(name)?.trim();
    if (!script) continue;
    const leaveOut = (cause: string): BehaviourNode => {
      use.warn(`${name}=${quoted(script)} cannot be carried over: ${cause}.`);
      bare.note = [bare.note, `Not imported: ${name}="${script}"`].filter(Boolean).join("\n");
      return node;
    };
    node = orElse(() => hook(node, use, script), leaveOut);
  }
  return node;
}
