import { present } from "../../schemas/walk.ts";
import { Condition } from "../code/values.ts";
import { stayWhileCommitted } from "../core/commitment.ts";
import { defineRule } from "../core/rule.ts";
import { tickChild } from "../nodes/decorators.ts";
import { asBranch, branch, decision } from "./branches.ts";

const wayParams = {
  when: { type: "condition", label: "When", description: "With none, it is the way taken otherwise.", optional: true },
} as const;

export const way = defineRule({
  ...branch,
  type: "way",
  label: "Way",
  icon: "signpost",
  description: "One way out of a Decide. Its name is the label.",
  params: wayParams,
  caption: ({ when }) => (when ? `If ${when}` : "Otherwise"),
  lower: tickChild,
});

export const decide = defineRule({
  ...decision,
  type: "decide",
  label: "Decide",
  icon: "diamond",
  description:
    "A branch of a decision tree: takes the first way whose condition is true, and ends as that way ends. Unlike a selector, it tries no other if that one fails.",
  branch: "way",
  params: {
    recheck: {
      type: "boolean",
      label: "Keep deciding",
      description: "Decides again on every tick, and changes ways when the answer changes.",
      default: true,
    },
  },
  caption: ({ recheck }) => (recheck === "no" ? "First true way, once" : "First true way"),
  warnings(node) {
    const ways = present(node.children);
    const open = ways.slice(0, -1).find((child) => child.type !== "way" || child.params?.when === undefined);
    return open ? [`"${open.name || open.id}" has no condition, so the ways after it are never taken.`] : [];
  },
  lower(code, node) {
    stayWhileCommitted(code, node);
    code.if(node.hasRunningChild.and(node.params.recheck.isTrue.not), () =>
      code.forRunningChild(node, (child) => {
        code.explain(node, "way chosen", child.position, 1);
        code.skipTo(child);
      }),
    );
    for (const child of node.children) {
      code.if(asBranch<typeof wayParams>(node, child)?.params.when ?? Condition.of(true), () => {
        code.explain(node, "way chosen", child.position, 0);
        code.if(child.isActive.not.and(node.hasRunningChild), () => code.interrupt(node));
        code.skipTo(child);
      });
    }
    code.explain(node, "no way");
    code.answer("failure");
    for (const child of node.children) code.answer(code.tick(child));
  },
  show: (code, node) => code.show(node, code.runningPosition(node)),
});
