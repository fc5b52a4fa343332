// The programs and files that a game's recording carries.
import { messageOf } from "../../common/message-of.ts";
import { getOwn, isRecord } from "../../common/records.ts";
import { catalogueWith } from "../../compiler/catalogue.ts";
import { type Compilation, compile } from "../../compiler/compile.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { DamagedRecording } from "../../runtime/debug.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import type { FileKind } from "../../schemas/formats/fields.ts";
import { pathFor } from "../../schemas/formats/kinds.ts";
import type { GameCatalogue } from "../../schemas/link.ts";
import type { Program } from "../../schemas/program/program.ts";
import { PROGRAMS_FORMAT, readProgramFile } from "../../schemas/program/program-file.ts";
import { assembleProject, type NamedDocument } from "../../schemas/project.ts";
import { blankDocument } from "../../schemas/templates.ts";

/** A program that a game ran, and what the debugger could make of it. */
export interface RecordedProgram {
  program: Program;
  /** With the same elements, unless the files that came with it are lost or mean something else now. */
  compilation: Compilation | undefined;
  /** Why it cannot be explained, if it cannot. Otherwise the compilation's program has the same slots too. */
  obstacle: string | undefined;
  /** The behaviours that it was compiled from, and the declarations. */
  documents: NamedDocument[];
}

const recordOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** Nothing if it is no such file. */
function documentOf(kind: FileKind, name: string, value: unknown): NamedDocument[] {
  const { document } = readProjectFile(pathFor(kind, name), JSON.stringify(value ?? null));
  return document ? [{ kind, name, document } as NamedDocument] : [];
}

const documentsOf = (kind: FileKind, byName: unknown): NamedDocument[] =>
  Object.entries(recordOf(byName)).flatMap(([name, value]) => documentOf(kind, name, value));

/** As the game's program was compiled: with the game's own definitions if it gave those, and else with the declarations. */
function catalogueFor(program: Program, documents: NamedDocument[], given: Partial<GameCatalogue>): Catalogue {
  const declared = catalogueOf(assembleProject(documents), standardCatalogue);
  const nodes = new Map(catalogueWith([...declared.nodes.values(), ...(given.nodes ?? [])], [], []).nodes);
  // An export gives each child of a game's composite room of its own.
  for (const { type, params, concurrent } of program.elements) {
    const spec = nodes.get(type);
    if (spec && params && concurrent) nodes.set(type, { ...spec, concurrent });
  }
  const bodies = (given.bodies ?? []).map(({ type, senses }) => {
    const known = declared.bodies.get(type);
    return [type, { label: "", description: "", limits: {}, events: {}, ...known, type, senses }] as const;
  });
  return {
    nodes,
    bodies: new Map([...declared.bodies, ...bodies]),
    functions: new Map([...declared.functions, ...(given.functions ?? []).map((spec) => [spec.name, spec] as const)]),
    senses: given.senses ? new Map(Object.entries(given.senses)) : declared.senses,
    dimensions: program.dimensions,
  };
}

const outlineOf = ({ elements }: Program) => JSON.stringify(elements.map(({ behaviour, id }) => [behaviour, id]));

const layoutOf = ({ slots, elements, variables }: Program) =>
  JSON.stringify([
    slots,
    elements.map(({ slot, mark, shift, fields = [] }) => [slot, mark, shift, fields.map((field) => field.slot)]),
    variables.map(({ name, slot }) => [name, slot]),
  ]);

/** An export's `programs.txt`, or JSON with some of the same fields. Nothing in it is trusted. */
export class Source {
  private parsed: Record<string, unknown> | undefined;
  private behaviours: Record<string, unknown> | undefined;
  private readonly programs = new Map<string, RecordedProgram>();
  private readonly levels = new Map<string, NamedDocument[]>();

  constructor(readonly text: string) {}

  /** Throws a DamagedRecording if it has none. */
  program(name: string): RecordedProgram {
    if (!this.programs.has(name)) this.programs.set(name, this.readProgram(name));
    return this.programs.get(name)!;
  }

  /** Empty if it has no such level. */
  level(name: string): NamedDocument[] {
    if (!this.levels.has(name))
      this.levels.set(name, documentOf("level", name, getOwn(recordOf(this.fields.levels), name)));
    return this.levels.get(name)!;
  }

  private get fields(): Record<string, unknown> {
    try {
      const { text } = this;
      this.parsed ??= recordOf(text.trimStart().startsWith(PROGRAMS_FORMAT) ? readProgramFile(text) : JSON.parse(text));
      const { behaviours, behavioursJson } = this.parsed;
      this.behaviours ??= recordOf(typeof behavioursJson === "string" ? JSON.parse(behavioursJson) : behaviours);
      return this.parsed;
    } catch {
      throw new DamagedRecording("the programs in it cannot be read");
    }
  }

  private readProgram(name: string): RecordedProgram {
    const { programs, dimensions, nodes, senses, queries, events, cues, agentTypes, catalogue } = this.fields;
    const program = getOwn(recordOf(programs), name) as Program | undefined;
    if (!isRecord(program) || !Array.isArray(program.elements) || program.name !== name)
      throw new DamagedRecording(`it lacks the program "${name}"`);
    const used = new Set(program.elements.slice(1).map((element) => String(element?.behaviour)));
    const documents = [
      ...[...used].flatMap((each) => documentOf("behaviour", each, getOwn(this.behaviours, each))),
      ...documentOf("project", "sortie", { ...blankDocument("project"), dimensions }),
      ...documentOf("catalogue", "game", { ...blankDocument("catalogue"), nodes, senses, queries, events, cues }),
      ...documentsOf("agent", agentTypes),
    ];
    const found = { program, documents, compilation: undefined };
    const changed = "This version of Sortie compiles it differently than the one that exported it.";
    try {
      const { behaviour: behaviours } = assembleProject(documents);
      const compilation = compile(name, behaviours, catalogueFor(program, documents, recordOf(catalogue)), true);
      if (outlineOf(compilation.program) !== outlineOf(program)) return { ...found, obstacle: changed };
      return {
        ...found,
        compilation,
        obstacle: layoutOf(compilation.program) === layoutOf(program) ? undefined : changed,
      };
    } catch (error) {
      return { ...found, obstacle: `The files that came with it cannot be compiled. ${messageOf(error)}` };
    }
  }
}
