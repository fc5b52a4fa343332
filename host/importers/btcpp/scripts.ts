import type { AnyNode } from "acorn";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { quoted } from "../reading/place.ts";
import type { Xml } from "../reading/xml.ts";
import { orElse, parseAssignments, parseValue } from "../scripts/syntax.ts";
import { Translator } from "../scripts/translate.ts";
import type { Use } from "../trees/use.ts";

/** Version 4's scripts differ from JavaScript in little but ":=". */
function asJavaScript(script: string): string {
  return script.replace(/'[^']*'|"[^"]*"|:=/g, (token) => (token === ":=" ? "=" : token));
}

function translatorFor({ forest, tree }: Use): Translator {
  return new Translator({
    typeOf: (name) => forest.typeOf(tree.use(name)),
    constant: (name) => (forest.isConstant(name) ? name : undefined),
  });
}

export function conditionOf(use: Use, script: string): { holds: string; fails: string } {
  const node: AnyNode = parseValue(asJavaScript(script));
  use.forest.typing.learnFromCondition(node);
  const translator = translatorFor(use);
  return { holds: translator.condition(node), fails: translator.opposite(node) };
}

export function actionsOf(use: Use, script: string): BehaviourNode[] {
  const assignments = parseAssignments(asJavaScript(script));
  for (const { variable, value } of assignments) {
    use.forest.stores(variable);
    use.forest.typing.learnFromAssignment(variable, value);
  }
  return assignments.map((assignment) => translatorFor(use).assignment(assignment, use.make));
}

type Hook = (node: BehaviourNode, use: Use, script: string, skipFails: boolean) => BehaviourNode;

const onSuccess: Hook = (node, use, script) => use.make.sequence(node, ...actionsOf(use, script));
const onFailure: Hook = (node, use, script) =>
  use.make.selector(node, use.make.sequence(...actionsOf(use, script), use.make.node("fail")));
const failureIf: Hook = (node, use, script) =>
  use.make.sequence(use.make.condition(conditionOf(use, script).fails), node);
const successIf: Hook = (node, use, script) =>
  use.make.selector(use.make.condition(conditionOf(use, script).holds), node);

/** Innermost first. Sortie has no "skipped": such a node gives whichever result lets its parent go on. */
const HOOK_RULES: Record<string, Hook | undefined> = {
  _onSuccess: onSuccess,
  _onFailure: onFailure,
  _post: (node, use, script) => onSuccess(onFailure(node, use, script, false), use, script, false),
  _onHalted: undefined,
  _while(node, use, script, skipFails) {
    const { holds, fails } = conditionOf(use, script);
    const guard = use.make.node("guard", { when: holds }, [node]);
    return skipFails ? guard : use.make.selector(guard, use.make.condition(fails));
  },
  _skipIf: (node, use, script, skipFails) => (skipFails ? failureIf : successIf)(node, use, script, skipFails),
  _successIf: successIf,
  _failureIf: failureIf,
};

export const HOOKS = Object.keys(HOOK_RULES);

/** Wraps a node in what its pre- and post-conditions say. */
export function withHooks(bare: BehaviourNode, use: Use, element: Xml, parentType: string): BehaviourNode {
  let node = bare;
  for (const [name, hook] of Object.entries(HOOK_RULES)) {
    const script = element.text(name)?.trim();
    if (!script) continue;
    const leaveOut = (cause: string): BehaviourNode => {
      use.warn(`${name}=${quoted(script)} cannot be carried over: ${cause}.`);
      bare.note = [bare.note, `Not imported: ${name}="${script}"`].filter(Boolean).join("\n");
      return node;
    };
    if (hook) node = orElse(() => hook(node, use, script, parentType.includes("Fallback")), leaveOut);
    else leaveOut("a tree does nothing on being halted");
  }
  return node;
}
