import { getOwn } from "../../../../common/records.ts";
import { paramValues } from "../../../../schemas/catalogue/param-values.ts";
import { boundName } from "../../../../schemas/expression/sources.ts";
import type { Behaviour, BehaviourNode, Variable } from "../../../../schemas/formats/behaviour-types.ts";
import { nameOfPath } from "../../../../schemas/formats/kinds.ts";
import { isSameKind } from "../../../../schemas/formats/shapes.ts";
import { isExpression, type Value } from "../../../../schemas/formats/values.ts";
import { behavioursFrom, CALLEE_PARAM, calleeOf, INPUT_NAME_TAKEN, inputsOf } from "../../../../schemas/subtrees.ts";
import type { Visit } from "../../../../schemas/walk.ts";
import { toast } from "../../../ui/notices.ts";
import { catalogue, editProject, plain, projectOf, Refusal, select, useDocuments } from "../../document/index.ts";
import { indexOf, nameOf } from "../scene/behaviour-index.ts";
import { treeOwnerOf } from "../scene/canvas.ts";
import { readablesOf } from "../scene/wording.ts";
import { draftOf, freeName, freshId, slugOf, visitOf } from "./basics.ts";
import { asClipping, clip, declare, graft, mentionsIn, visitsIn } from "./clipping.ts";
import { replaceNode } from "./node-edits.ts";
import { forgetRemoved } from "./remove.ts";
import { boundaryFault, decisionOver } from "./subtree-boundary.ts";

const LONGEST_FILE_NAME = 60;

const isShared = ({ scope }: Variable) => scope === "team" || scope === "world";

/** `in` and `elapsed` see only the states of their own file. */
function refuseSplitStateTests(behaviour: Behaviour, clipping: Behaviour): void {
  const ids = new Set(visitsIn(clipping).map(({ element }) => element.id));
  const split = mentionsIn(behaviour).find(
    ({ kind, name, elementId = "" }) => kind === "state" && ids.has(name) !== ids.has(elementId),
  )?.name;
  if (split !== undefined)
    throw new Refusal(
      `A condition tests in('${split}') or its elapsed time, and would end up in another file than that state.`,
    );
}

function refuseChangeOfMeaning(verb: string, node: BehaviourNode, place: Visit, behaviour: string): void {
  const fault = boundaryFault(node, place, behaviour);
  if (fault) throw new Refusal(`${verb} this would change what the agent does. ${fault}`);
}

/** A decision must see its branches, so a branch stays where it is, and what it does is extracted. */
function partToExtract(draft: Behaviour, id: string): string {
  const node = plain(draftOf<"node">(draft, id));
  const [child, ...others] = decisionOver(node, visitOf(draft, id)) ? (node.children ?? []) : [];
  return child && others.length === 0 && calleeOf(child) === undefined ? child.id : id;
}

/** Moves a node to a new file, and runs that in its place. The variables that it uses become the file's inputs. */
export function extractSubtree(path: string, chosenId: string, title: string): void {
  const taken = new Set([...projectOf(useDocuments.getState()).behaviour.keys()].map((name) => name.toLowerCase()));
  const stem = slugOf([...title].slice(0, LONGEST_FILE_NAME).join("")) || "subtree";
  const name = freeName(stem, (each) => taken.has(each));
  let shown: string | undefined;
  let notice: string | undefined;
  editProject("Extract subtree", (files) =>
    files.update("behaviour", path, (draft) => {
      const before = indexOf(draft);
      const id = partToExtract(draft, chosenId);
      const { disabled, ...root } = plain(draftOf<"node">(draft, id));
      refuseChangeOfMeaning("Extracting", root, visitOf(draft, id), nameOfPath(path));
      const clipping = clip(plain(draft), [id]);
      refuseSplitStateTests(plain(draft), clipping);
      const variables = Object.entries(clipping.variables ?? {}).map(([key, variable]): [string, Variable] => {
        if (key === CALLEE_PARAM && !isShared(variable))
          throw new Refusal(`${INPUT_NAME_TAKEN} Rename that variable first.`);
        return [key, isShared(variable) ? variable : { ...variable, scope: "input" }];
      });
      const call = { id: freshId(draft, name), type: "subtree", name: title, disabled, params: { behaviour: name } };
      files.create("behaviour", name, { ...clipping, name: title, variables: Object.fromEntries(variables), root });
      replaceNode(draft, id, call);
      forgetRemoved(draft, before);
      const owner = before.get(id)?.parent;
      shown = owner?.kind === "state" ? owner.element.id : call.id;
      if (owner && id !== chosenId)
        notice = `${nameOf(owner.element)} stays here, where its decision weighs it. What it does is now the subtree “${title}”.`;
    }),
  );
  if (shown) select(path, [shown]);
  if (notice) toast(notice);
}

function isWritten(callee: Behaviour, name: string): boolean {
  return visitsIn(callee).some(
    ({ kind, element }) =>
      kind === "node" &&
      paramValues(element.params, catalogue.nodes.get(element.type)?.params).some(
        ({ spec, value }) => spec?.type === "variable" && value === name,
      ),
  );
}

/** What each of the callee's variables is called once it is part of the caller. */
function bindVariables(draft: Behaviour, call: BehaviourNode, callee: Behaviour): Map<string, string> {
  const known = readablesOf(draft);
  const names = Object.keys(callee.variables ?? {});
  function bind(name: string, variable: Variable): string {
    if (isShared(variable) && known.has(name)) {
      if (known.get(name)?.scope === variable.scope) return name;
      throw new Refusal(`"${name}" is shared in the subtree, but not in the same way here. Rename one first.`);
    }
    if (variable.scope !== "input") return declare(draft, name, variable, names);
    const given = getOwn(call.params, name);
    const alias = given === undefined ? name : boundName(given, variable);
    const bound = known.get(alias ?? "");
    if (alias !== undefined && bound && isSameKind(bound, variable)) return alias;
    if (given === undefined) return declare(draft, name, variable, names);
    if (isExpression(given) || isWritten(callee, name))
      throw new Refusal(`The input "${name}" is set afresh each time the subtree starts. Bind it to a variable first.`);
    return declare(draft, name, { ...variable, default: plain(given) as Value }, names);
  }
  return new Map(Object.entries(callee.variables ?? {}).map(([name, variable]) => [name, bind(name, variable)]));
}

/** The inputs of a behaviour's subtrees that are left unset and find no variable of their name, so keep their defaults. */
function unboundInputs(behaviour: Behaviour, behaviours: ReadonlyMap<string, Behaviour>): string[] {
  const known = readablesOf(behaviour);
  return visitsIn(behaviour).flatMap(({ kind, element }) => {
    const callee = kind === "node" ? behaviours.get(calleeOf(element) ?? "") : undefined;
    const unset = (callee ? inputsOf(callee) : []).filter(
      ([input]) => kind === "node" && getOwn(element.params, input) === undefined,
    );
    return unset.flatMap(([input]) => (known.has(input) ? [] : input));
  });
}

/** Once two files are one, a name in either must not come to mean a variable of the other. */
function refuseCapturedNames(
  before: Behaviour,
  after: Behaviour,
  callee: Behaviour,
  behaviours: ReadonlyMap<string, Behaviour>,
): void {
  const senses = mentionsIn(callee).flatMap(({ kind, name }) =>
    kind === "variable" && !getOwn(callee.variables, name) ? name : [],
  );
  const known = readablesOf(after);
  const captured =
    senses.find((name) => getOwn(after.variables, name)) ??
    [before, callee].flatMap((each) => unboundInputs(each, behaviours)).find((name) => known.has(name));
  if (captured !== undefined)
    throw new Refusal(`"${captured}" means one thing here and another in the subtree. Rename one first.`);
}

/** Puts a copy of the file that a subtree node runs in its place. The file stays, as others may use it. */
export function inlineSubtree(draft: Behaviour, id: string, ownName: string): string {
  const call = plain(draftOf<"node">(draft, id));
  const name = calleeOf(call) ?? "";
  const behaviours = projectOf(useDocuments.getState()).behaviour;
  const callee = behaviours.get(name);
  if (!callee) throw new Refusal(`There is no behaviour "${name}" that can be read.`);
  if (behavioursFrom(name, behaviours).has(ownName)) throw new Refusal(`"${name}" runs this behaviour in its turn.`);
  if (callee.root.disabled) throw new Refusal(`The root of "${name}" is disabled, so it only fails. Enable it first.`);
  refuseChangeOfMeaning("Inlining", callee.root, visitOf(draft, id), ownName);
  const before = plain(draft);
  const state = treeOwnerOf(before, id);
  const variables = bindVariables(draft, call, callee);
  refuseCapturedNames(before, plain(draft), callee, behaviours);
  const [root = call] = graft(draft, asClipping(callee), variables, { canvas: state, state }).children ?? [];
  replaceNode(draft, id, {
    ...root,
    ...(call.disabled && { disabled: true }),
    ...(call.committed && { committed: true }),
  });
  return root.id;
}
