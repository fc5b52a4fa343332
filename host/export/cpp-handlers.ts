// The part of the C++ bindings that says what the game must supply.
import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import { VALUE_TYPES, type ValueType } from "../../schemas/formats/values.ts";
import { CPP_TYPES, cppIdentifiers, indented, literal } from "./cpp-syntax.ts";
import type { BoundNode, BoundQuery, PortBindings } from "./port-bindings.ts";

type Param = Pick<ParamSpec, "type" | "optional"> & { name: string };

/** What one node, sense or query adds to each part of the file. */
interface Handler {
  types: string[];
  methods: string[];
  supplying: string[];
}

type Naming = (name: string) => string;

const CALL = "const ::sortie::Call& call";

// What their methods are named after. The marks make no difference to an identifier, and tell apart two kinds of one name.
const nodeKey = ({ type }: BoundNode) => type;
const stepKey = (step: string, { type }: BoundNode) => `${step} ${type}!`;
const senseKey = ({ body = "", name }: PortBindings["senses"][number]) => `${body}: ${name}#`;
const queryKey = ({ name }: BoundQuery) => `${name}?`;

/** The rest are names: a choice, an event or a variable. */
function valueTypeOf({ type }: Param): ValueType {
  return type === "condition" ? "boolean" : (VALUE_TYPES.find((each) => each === type) ?? "text");
}

/** A text is answered as a string, which a handler can make on the spot. */
const answerType = (type: ValueType) => (type === "text" ? "::std::string" : CPP_TYPES[type]);

/** A struct of a method's parameters, and how the method takes and is given it. With no parameters there is none. */
function paramsOf(method: string, params: readonly Param[]): { types: string[]; taken: string; given: string } {
  if (params.length === 0) return { types: [], taken: "", given: "" };
  const struct = `${method.charAt(0).toUpperCase()}${method.slice(1)}Params`;
  const fieldOf = cppIdentifiers(params.map(({ name }) => name));
  const fields = params.map((param) => {
    const type = CPP_TYPES[valueTypeOf(param)];
    const read = `call.${valueTypeOf(param)}(${literal(param.name)})`;
    if (!param.optional) return { declared: `${type} ${fieldOf(param.name)};`, read };
    return {
      declared: `::std::optional<${type}> ${fieldOf(param.name)};`,
      read: `call.isSet(${literal(param.name)}) ? ::std::optional<${type}>(${read}) : ::std::nullopt`,
    };
  });
  return {
    types: [`struct ${struct} {`, ...indented(fields.map(({ declared }) => declared)), "};", ""],
    taken: `, const ${struct}&`,
    given: `, {${fields.map(({ read }) => read).join(", ")}}`,
  };
}

function actionHandler(node: BoundNode, nameOf: Naming): Handler {
  const [tick, enter, exit] = [nodeKey(node), stepKey("enter", node), stepKey("exit", node)].map(nameOf);
  const { types, taken, given } = paramsOf(tick ?? "", node.params);
  const steps = [
    `[&handlers](${CALL}) { handlers.${enter}(call${given}); },`,
    `[&handlers](${CALL}) { return handlers.${tick}(call${given}); },`,
    `[&handlers](${CALL}, ::sortie::Outcome outcome) { handlers.${exit}(call, outcome); }});`,
  ];
  return {
    types,
    methods: [
      `virtual ::sortie::Status ${tick}(${CALL}${taken}) = 0;`,
      `virtual void ${enter}(${CALL}${taken}) { call.skipEnter(); }`,
      `virtual void ${exit}(const ::sortie::Call&, ::sortie::Outcome) {}`,
    ],
    supplying: [`game.action(${literal(node.type)}, ::sortie::Action{`, ...indented(steps)],
  };
}

/** Of a condition or a query. */
function askedHandler(
  kind: string,
  name: string,
  method: string,
  params: readonly Param[],
  answer: ValueType,
): Handler {
  const { types, taken, given } = paramsOf(method, params);
  return {
    types,
    methods: [`virtual ${answerType(answer)} ${method}(${CALL}${taken}) = 0;`],
    supplying: [`game.${kind}(${literal(name)}, [&handlers](${CALL}) { return handlers.${method}(call${given}); });`],
  };
}

function nodeHandler(node: BoundNode, nameOf: Naming): Handler {
  const method = nameOf(nodeKey(node));
  if (node.form === "action") return actionHandler(node, nameOf);
  if (node.form === "condition") return askedHandler("condition", node.type, method, node.params, "boolean");
  return {
    types: [],
    methods: [`virtual ::sortie::NodeDefinition ${method}() = 0;`],
    supplying: [`game.nodes.emplace_back(handlers.${method}()).type = ${literal(node.type)};`],
  };
}

function senseHandler(sense: PortBindings["senses"][number], nameOf: Naming): Handler {
  const method = nameOf(senseKey(sense));
  const start = sense.body === undefined ? "sense(" : `bodySense(${literal(sense.body)}, `;
  const read = `[&handlers](const ::sortie::Agent& agent) { return handlers.${method}(agent); }`;
  return {
    types: [],
    methods: [`virtual ${answerType(sense.type)} ${method}(const ::sortie::Agent& agent) = 0;`],
    supplying: [`game.${start}${literal(sense.name)}, ${read});`],
  };
}

/** The class `Handlers`, and the function that makes a `Game` of one. */
export function cppHandlers({ nodes, senses, queries }: PortBindings): string[] {
  const actions = nodes.filter(({ form }) => form === "action");
  const nameOf = cppIdentifiers([
    ...nodes.map(nodeKey),
    ...actions.flatMap((node) => [stepKey("enter", node), stepKey("exit", node)]),
    ...senses.map(senseKey),
    ...queries.map(queryKey),
  ]);
  const handlers = [
    ...nodes.map((node) => nodeHandler(node, nameOf)),
    ...senses.map((sense) => senseHandler(sense, nameOf)),
    ...queries.map((query) => askedHandler("query", query.name, nameOf(queryKey(query)), query.params, query.result)),
  ];
  return [
    ...handlers.flatMap(({ types }) => types),
    "/// All that the game must supply. Entering and exiting an action are optional.",
    "class Handlers {",
    "public:",
    ...indented(["virtual ~Handlers() = default;", ...handlers.flatMap(({ methods }) => ["", ...methods])]),
    "};",
    "",
    "/// For `Runtime::load`. The handlers must outlive the runtime.",
    "inline ::sortie::Game gameWith([[maybe_unused]] Handlers& handlers) {",
    ...indented(["::sortie::Game game;", ...handlers.flatMap(({ supplying }) => supplying), "return game;"]),
    "}",
  ];
}
