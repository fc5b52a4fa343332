// The names of a project, and a typed view on the agents of each behaviour.
import { isCollection } from "../../schemas/formats/shapes.ts";
import type { ProgramVariable } from "../../schemas/program/program.ts";
import { block, memberNames, nameParts, quoted, TYPES } from "./csharp-syntax.ts";
import type { PortBindings } from "./port-bindings.ts";

const EVENT_NAME = `/// <summary>One of the project's <see cref="Events"/>.</summary>
public readonly struct EventName
{
    public EventName(string text) => Text = text;

    public string Text { get; }

    /// <summary>A transition on "hit" also hears "hit.missile". This allocates, so keep what it gives.</summary>
    public EventName Dot(string detail) => new EventName(Text + "." + detail);

    public override string ToString() => Text;
}`;

const SPAWN_PARAMETERS = 'AgentRuntime runtime, object? body = null, string team = "", long? id = null';

function constants(type: string, names: readonly string[]): string {
  const nameOf = memberNames(names, type);
  return block(
    `public static class ${type}`,
    names.map((name) => `public const string ${nameOf(name)} = ${quoted(name)};`),
  );
}

function events(names: readonly string[]): string {
  const nameOf = memberNames(names, "Events");
  return block(
    "/// <summary>Those that a behaviour hears or sends, and those that the catalogue declares.</summary>\npublic static class Events",
    names.map((name) => `public static EventName ${nameOf(name)} => new EventName(${quoted(name)});`),
  );
}

function property({ name, type, scope }: ProgramVariable, identifier: string): string {
  const heading = `public ${TYPES[type].name} ${identifier}`;
  if (isCollection(type)) return `${heading} => Agent.List(${quoted(name)});`;
  const read = `Agent.Get(${quoted(name)}).${TYPES[type].member}`;
  return scope === "sense"
    ? `${heading} => ${read};`
    : `${heading} { get => ${read}; set => Agent.Set(${quoted(name)}, value); }`;
}

function agentView({ name, variables }: PortBindings["behaviours"][number], type: string): string {
  const nameOf = memberNames(
    variables.map((variable) => variable.name),
    ...[type, "Agent", "Behaviour", "Send", "Spawn"],
  );
  const members = [
    `public const string Behaviour = ${quoted(name)};`,
    `public ${type}(Agent agent) => Agent = agent.Behaviour == Behaviour
    ? agent
    : throw new SortieException("The agent " + agent + " does not run \\"" + Behaviour + "\\".");`,
    ["public Agent Agent { get; }", ...variables.map((variable) => property(variable, nameOf(variable.name)))].join(
      "\n",
    ),
    `public static ${type} Spawn(${SPAWN_PARAMETERS}) =>
    new ${type}(runtime.SpawnBehaviour(Behaviour, body, team, id));`,
    "public void Send(EventName name, in EventData data = default) => Agent.Send(name.Text, data);",
  ];
  const heading = `/// <summary>An agent of one behaviour, with its variables as properties. It is only a view: make one wherever you need it.</summary>
public readonly struct ${type}`;
  return block(heading, members, "\n\n");
}

export function agentTypesAndNames(bindings: PortBindings): string[] {
  const behaviourName = nameParts(bindings.behaviours.map(({ name }) => name));
  const viewOf = (behaviour: string) => `${behaviourName(behaviour)}Agent`;
  const typeName = nameParts(bindings.agentTypes.map(({ name }) => name));
  const spawners = bindings.agentTypes.map(
    ({ name, behaviour }) => `public static ${viewOf(behaviour)} Spawn${typeName(name)}(${SPAWN_PARAMETERS}) =>
    new ${viewOf(behaviour)}(runtime.Spawn(${quoted(name)}, body, team, id));`,
  );
  return [
    ...bindings.behaviours.map((behaviour) => agentView(behaviour, viewOf(behaviour.name))),
    block("public static class AgentTypes", spawners, "\n\n"),
    EVENT_NAME,
    events(bindings.events),
    constants("Cues", bindings.cues),
    constants("Levels", bindings.levels),
    constants("Formations", bindings.formations),
  ];
}
