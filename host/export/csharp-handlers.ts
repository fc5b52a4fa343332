// The abstract class that a game derives from, with a method for each thing that it must supply.
import { compareText } from "../../common/records.ts";
import type { ParamType } from "../../schemas/catalogue/specs.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { block, nameParts, parameterNames, quoted, TYPES } from "./csharp-syntax.ts";
import type { BoundNode, BoundQuery, PortBindings } from "./port-bindings.ts";

/** Its methods, and the call that adds them to a `Library`. */
interface Handler {
  methods: string[];
  registration: string;
}

const READ_AS: Readonly<Partial<Record<ParamType, ValueType>>> = {
  condition: "boolean",
  choice: "text",
  event: "text",
  name: "text",
};

/** A node's parameter: its type in C#, and how it is read from a `call`. */
function parameter({
  name,
  type,
  optional,
  default: usual,
}: BoundNode["params"][number]): [type: string, read: string] {
  const mayBeUnset = optional && usual === undefined;
  const [given, variable] = [`call[${quoted(name)}]`, `call.Variable(${quoted(name)})`];
  if (type === "value") return ["Value", given];
  if (type === "variable") return mayBeUnset ? ["Variable?", variable] : ["Variable", `${variable}!`];
  const { name: own, member } = TYPES[READ_AS[type] ?? (type as ValueType)];
  return mayBeUnset ? [`${own}?`, `${given}.IsSet ? ${given}.${member} : (${own}?)null`] : [own, `${given}.${member}`];
}

function nodeHandler({ type, form, params: unsorted }: BoundNode, name: string): Handler {
  // An override's parameters go by position, so reordering them in the catalogue must not reorder them here.
  const params = unsorted.toSorted((a, b) => compareText(a.name, b.name));
  if (form === "whole") {
    return {
      methods: [`protected abstract GameNode Create${name}(Element element);`],
      registration: `.AddNode(${quoted(type)}, Create${name})`,
    };
  }
  const nameOf = parameterNames(
    params.map((param) => param.name),
    ...["body", "call"],
  );
  const declared = ["TBody body", "Call call", ...params.map((each) => `${parameter(each)[0]} ${nameOf(each.name)}`)];
  const given = ["BodyOf(call.Agent)", "call", ...params.map((each) => parameter(each)[1])].join(", ");
  if (form === "condition") {
    return {
      methods: [`protected abstract bool Test${name}(${declared.join(", ")});`],
      registration: `.AddCondition(${quoted(type)}, call => Test${name}(${given}))`,
    };
  }
  return {
    methods: [
      `protected virtual void Enter${name}(${declared.join(", ")}) { }`,
      `protected abstract Status Tick${name}(${declared.join(", ")});`,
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
  const nameOf = parameterNames(
    params.map((param) => param.name),
    ...["body", "agent"],
  );
  const declared = params.map((each) => `, ${TYPES[each.type].name} ${nameOf(each.name)}`).join("");
  const given = params
    .map(({ type }) => `, arguments.Next${TYPES[type].member}${type === "point" && !isSpatial ? "OnGround" : ""}()`)
    .join("");
  return {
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

export function handlersClass({ nodes, senses, queries }: PortBindings): string {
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
  return block(heading, members, "\n\n");
}
