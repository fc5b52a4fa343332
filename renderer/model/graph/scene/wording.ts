import type { Names } from "../../../../schemas/catalogue/captions.ts";
import type { Behaviour, Variable } from "../../../../schemas/formats/behaviour-types.ts";
import type { Reference } from "../../../../schemas/formats/fields.ts";
import { catalogue, projectOf, useDocuments } from "../../document/index.ts";
import { indexOf, nameOf } from "./behaviour-index.ts";
import { expressionInWords } from "./expression-words.ts";

export type Readable = Variable & { isSense: boolean };

/** All that a behaviour's expressions can name: its variables, then the senses of its body and the game that those do not hide. */
export function readablesOf({ variables, body }: Pick<Behaviour, "variables" | "body">): Map<string, Readable> {
  const own = Object.entries(variables ?? {}).map(([name, variable]): [string, Readable] => [
    name,
    { ...variable, isSense: false },
  ]);
  const ofBody = Object.entries(catalogue.bodies.get(body ?? "")?.senses ?? {});
  const senses = [...ofBody, ...(catalogue.senses ?? [])].map(
    ([name, { type, unit, description }]): [string, Readable] => [
      name,
      { type, unit, note: description, isSense: true },
    ],
  );
  return new Map([...own, ...senses, ...own]);
}

type Question = [reference: Reference | "state", id: string];

function lookUp(behaviour: Behaviour, ...[reference, id]: Question): string {
  if (reference === "state") {
    const visit = indexOf(behaviour).get(id);
    return visit ? nameOf(visit.element) : id;
  }
  const project = projectOf(useDocuments.getState());
  if ("file" in reference) return project[reference.file].get(id)?.name || id;
  // A behaviour can run in any level, so an object's id gives way only to a name that all of them agree on.
  const names = new Set<string>();
  for (const { objects = [] } of project.level.values())
    for (const object of objects)
      if (object.type === reference.object && (object.id === id || object.name === id)) names.add(object.name || id);
  const [only = id] = names.size === 1 ? names : [];
  return only;
}

/** All that captions draw on, beyond their own elements. */
export type Wording = Names;

interface KeptWording extends Wording {
  behaviour: Behaviour;
  nodes: unknown;
  /** The names that have been asked for. */
  cited: Map<string, { question: Question; name: string }>;
}

const NO_VARIABLES = {};
const wordings = new WeakMap<object, KeptWording>();

/** The same object for as long as all that was worded with it holds, so that captions can be kept by it. */
export function wordingOf(behaviour: Behaviour): Wording {
  const key = behaviour.variables ?? NO_VARIABLES;
  const known = wordings.get(key);
  if (
    known?.nodes === catalogue.nodes &&
    known.behaviour.body === behaviour.body &&
    [...known.cited.values()].every(({ question, name }) => lookUp(behaviour, ...question) === name)
  ) {
    known.behaviour = behaviour;
    return known;
  }
  const readables = readablesOf(behaviour);
  function cite(...question: Question): string {
    const asked = JSON.stringify(question);
    const name = wording.cited.get(asked)?.name ?? lookUp(wording.behaviour, ...question);
    wording.cited.set(asked, { question, name });
    return name;
  }
  const wording: KeptWording = {
    behaviour,
    nodes: catalogue.nodes,
    cited: new Map(),
    ofReference: cite,
    inExpression: (source) =>
      expressionInWords(source, {
        unitOf: (name) => readables.get(name)?.unit,
        nameOfState: (id) => cite("state", id),
      }),
  };
  wordings.set(key, wording);
  return wording;
}
