// The abstract class that a game derives from, with a method for each thing that it must supply.
import type { ParamType } from "../../schemas/catalogue/specs.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { block, memberNames, nameParts, quoted, TYPES } from "./csharp-syntax.ts";
import type { BoundNode, BoundQuery, PortBindings } from "./port-bindings.ts";

/** Its methods, the call that adds them to a `Library`, and the types that they take. */
interface Handler {
  methods: string[];
  registration: string;
  types?: string[];
}

/** A value for a handler: its name in the project, its type in C#, and how it is read. */
interface Field {
  name: string;
  type: string;
  read: string;
}

const READ_AS: Readonly<Partial<Record<ParamType, ValueType>>> = {
  condition: "boolean",
  choice: "text",
  event: "text",
  name: "text",
};

function parameter({ name, type, optional, default: usual }: BoundNode["params"][number]): Field {
  const mayBeUnset = optional && usual === undefined;
  const [given, variable] = [`call[${quoted(name)}]`, `call.Variable(${quoted(name)})`];
  if (type === "value") return { name, type: "Value", read: given };
  if (type === "variable")
    return mayBeUnset ? { name, type: "Variable?", read: variable } : { name, type: "Variable", read: `${variable}!` };
  const { name: own, member } = TYPES[READ_AS[type] ?? (type as ValueType)];
  return mayBeUnset
    ? { name, type: `${own}?`, read: `${given}.IsSet ? ${given}.${member} : (${own}?)null` }
    : { name, type: own, read: `${given}.${member}` };
}

/**
 * The struct in which a handler gets its values, with what that adds to its declaration and to a call of it. Plain parameters
 * would go by position, so after a rename or a new order an override would still compile, with two of its values swapped.
 */
function structOf(struct: string, parameterName: string, fields: readonly Field[]) {
  if (fields.length === 0) return { types: [], declared: "", given: "" };
  const nameOf = memberNames(
    fields.map(({ name }) => name),
    struct,
  );
  const members = fields.map(({ name, type }) => `public ${type} ${nameOf(name)};`);
  return {
    types: [block(`public struct ${struct}`, members)],
    declared: `, ${struct} ${parameterName}`,
    given: `, new ${struct} { ${fields.map(({ name, read }) => `${nameOf(name)} = ${read}`).join(", ")} }`,
  };
}

function nodeHandler({ type, form, params }: BoundNode, name: string): Handler {
  if (form === "whole") {
    return {
      methods: [`protected abstract GameNode Create${name}(Element element);`],
      registration: `.AddNode(${quoted(type)}, Create${name})`,
    };
  }
  const { types, ...struct } = structOf(`${name}Params`, "parameters", params.map(parameter));
  const [declared, given] = [`TBody body, Call call${struct.declared}`, `BodyOf(call.Agent), call${struct.given}`];
  if (form === "condition") {
    return {
      types,
      methods: [`protected abstract bool Test${name}(${declared});`],
      registration: `.AddCondition(${quoted(type)}, call => Test${name}(${given}))`,
    };
  }
  return {
    types,
    methods: [
      `protected virtual void Enter${name}(${declared}) { }`,
      `protected abstract Status Tick${name}(${declared});`,
      `protected virtual void Exit${name}(TBody body, Call call, Outcome outcome) { }`,
    ],
    registration: `.AddAction(
    ${quoted(type)},
    call => Tick${name}(${given}),
    call => Enter${name}(${given}),
    (call, outcome) => Exit${name}(BodyOf(call.Agent), call, outcome))`,
  };
}

function senseHandler({ name: sense, body, type }: PortBindings["senses"][number], name: string): Handler {
  const names = [...(body === undefined ? [] : [body]), sense].map(quoted).join(", ");
  return {
    methods: [`protected abstract ${TYPES[type].name} Sense${name}(TBody body, Agent agent);`],
    registration: `.AddSense(${names}, agent => Sense${name}(BodyOf(agent), agent))`,
  };
}

function queryHandler({ name: query, params, result, isSpatial }: BoundQuery, name: string): Handler {
  const fields = params.map(({ name: param, type }) => ({
    name: param,
    type: TYPES[type].name,
    read: `arguments.Next${TYPES[type].member}${type === "point" && !isSpatial ? "OnGround" : ""}()`,
  }));
  const { types, declared, given } = structOf(`${name}Args`, "arguments", fields);
  return {
    types,
    methods: [`protected abstract ${TYPES[result].name} Query${name}(TBody body, Agent agent${declared});`],
    registration: `.AddQuery(${quoted(query)}, (run, arguments) => Query${name}(BodyOf(run.Agent), run.Agent${given}))`,
  };
}

function handlersFor<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  handlerOf: (item: Item, name: string) => Handler,
): Handler[] {
  const identifierOf = nameParts(items.map(nameOf));
  return items.map((item) => handlerOf(item, identifierOf(nameOf(item))));
}

export function handlersAndTheirTypes({ nodes, senses, queries }: PortBindings): string[] {
  const handlers = [
    ...handlersFor(nodes, ({ type }) => type, nodeHandler),
    ...handlersFor(senses, ({ name, body }) => (body === undefined ? name : `${body}\n${name}`), senseHandler),
    ...handlersFor(queries, ({ name }) => name, queryHandler),
  ];
  const registrations = handlers.map(({ registration }) => `\n${registration}`.replace(/\n/g, "\n    ")).join("");
  const heading = `/// <summary>All that the project asks of the game. Derive from it: whatever is missing does not compile.</summary>
/// <typeparam name="TBody">What the game gives as each agent's body.</typeparam>
public abstract class Handlers<TBody> where TBody : class`;
  const members = [
    `/// <summary>Give it the text of programs.txt.</summary>
public AgentRuntime Load(string programs, RuntimeOptions? options = null) => new AgentRuntime(programs, ToLibrary(), options);`,
    `public Library ToLibrary() => new Library()${registrations};`,
    ...handlers.map(({ methods }) => methods.join("\n")),
    "private static TBody BodyOf(Agent agent) => (TBody)agent.Body!;",
  ];
  return [block(heading, members, "\n\n"), ...handlers.flatMap(({ types = [] }) => types)];
}
