import { itemTypeOf } from "../../schemas/formats/shapes.ts";
import { LoadError } from "../../schemas/program/program.ts";
import { defineRule } from "../core/rule.ts";
import { decorator } from "./decorators.ts";

const action = { category: "actions", instant: true } as const;
const list = { type: "variable", label: "List", holds: ["list"] } as const;
const listOrTally = { ...list, label: "List or tally", holds: ["list", "tally"] } as const;
const value = { type: "value", label: "Item", itemOf: "list" } as const;

export const addItem = defineRule({
  ...action,
  type: "add-item",
  label: "Add to list",
  icon: "list-plus",
  description: "Puts an item at the end of a list. A full list first drops its oldest.",
  params: {
    list,
    value,
    unique: { type: "boolean", label: "Only once", description: "First removes equal items.", default: false },
  },
  caption: ({ list, value }) => `Add ${value} to ${list}`,
  lower(code, { params: { list, value, unique } }) {
    const item = code.keep(value);
    code.if(unique.isTrue, () => code.apply("remove", [list.index, item]).load(code));
    code.do("append", list.index, item);
    code.noteWrite(list);
    code.answer("success");
  },
});

export const removeItem = defineRule({
  ...action,
  type: "remove-item",
  label: "Remove from list",
  icon: "list-minus",
  description: "Removes all equal items from a list, or an entity from a tally. Fails if there was none.",
  params: { list: listOrTally, value },
  caption: ({ list, value }) => `Remove ${value} from ${list}`,
  lower(code, node) {
    const { list, value } = node.params;
    code.if(code.explained(code.apply("remove", [list.index, value]).isTrue, node, "no such item").not, () =>
      code.answer("failure"),
    );
    code.noteWrite(list);
    code.answer("success");
  },
});

export const clear = defineRule({
  ...action,
  type: "clear",
  label: "Clear list",
  icon: "list-x",
  description: "Empties a list or tally.",
  params: { list: listOrTally },
  caption: ({ list }) => `Clear ${list}`,
  lower(code, { params: { list } }) {
    code.do("clear", list.index);
    code.noteWrite(list);
    code.answer("success");
  },
});

export const addToTally = defineRule({
  ...action,
  type: "add-to-tally",
  label: "Add to tally",
  icon: "tally-5",
  description: "Adds to an entity's number. For a new entity, a full tally first drops its lowest. Fails for nobody.",
  params: {
    tally: { type: "variable", label: "Tally", holds: ["tally"] },
    entity: { type: "entity", label: "Whose", suggestion: null },
    amount: { type: "number", label: "Amount", suggestion: 1 },
  },
  caption: ({ tally, entity, amount }) => `Add ${amount} for ${entity} to ${tally}`,
  lower(code, node) {
    const { tally, entity, amount } = node.params;
    const [whose, howMuch] = [code.keep(entity), code.keep(amount)];
    code.if(code.explained(whose.isTrue, node, "nobody").not, () => code.answer("failure"));
    code.do("tally", tally.index, whose, howMuch);
    code.noteWrite(tally);
    code.answer("success");
  },
});

export const forEach = defineRule({
  ...decorator,
  type: "for-each",
  label: "For each",
  icon: "list-video",
  description: "Runs its child for each item of a list, at most once a tick, and fails when it fails.",
  params: { list: listOrTally, variable: { type: "variable", label: "Put each in", itemOf: "list" } },
  memory: { visited: "number" },
  caption: ({ list, variable }) => `Each ${variable} in ${list}`,
  prepare({ behaviour, id, params: { list, variable } }) {
    if (variable.about.type === itemTypeOf(list.about)) return;
    throw new LoadError(behaviour, id, `"${variable.about.name}" cannot hold the items of "${list.about.name}".`);
  },
  enter: (code, { memory }) => code.set(memory.visited, 0),
  lower(code, { child, memory: { visited }, params: { list, variable } }) {
    const succeedAtEnd = () =>
      code.if(visited.isAtLeast(code.apply("count", [list.index])), () => code.answer("success"));
    code.if(child.isActive.not, () => {
      succeedAtEnd();
      code.set(visited, visited.plus(1));
      code.assign(variable, code.apply("item", [list.index, visited], variable.width));
    });
    const status = code.tick(child);
    code.if(status.is("success").not, () => code.answer(status));
    succeedAtEnd();
    code.answer("running");
  },
});
