import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { bodiesFor } from "../../schemas/catalogue/specs.ts";
import { FILE_KINDS } from "../../schemas/formats/kinds.ts";
import { jsonSchemaFor } from "../../schemas/json-schema.ts";
import { read } from "../host/scratch.ts";

// What programs and files can depend on, as one fact a line, so that a line which goes missing is a broken promise.

/** The declaration that a module exports or imports under `name`, as lines, without comments or private members. */
function declarationOf(file, name) {
  const text = read(file).replace(/\/\*\*.*?\*\//gs, "");
  const own = new RegExp(
    `^(export )?(declare )?(abstract )?\\w+ ${name}\\b.*(\\n[^a-z\\n].*|\\n(?=[ \\n]))*`,
    "m",
  ).exec(text)?.[0];
  if (own)
    return own
      .split("\n")
      .map((line) => line.trim().replace(/^(export )?(declare )?/, ""))
      .filter((line) => /\w/.test(line) && !line.startsWith("private "));
  const [, before, from] = new RegExp(`\\{[^}]*?(?:(\\w+) as )?\\b${name}\\b[^}]*\\} from "(.*)\\.js"`).exec(text);
  return declarationOf(join(dirname(file), `${from}.d.ts`), before ?? name);
}

/** `folder` holds the built package. */
export function packageSurface(folder) {
  const entries = readdirSync(join(folder, "dist")).flatMap((name) => /^(\w+)\.js$/.exec(name)?.[1] ?? []);
  return entries.flatMap((entry) => {
    const file = join(folder, "dist/types/runtime", `${entry}.d.ts`);
    const names = Array.from(
      read(file).matchAll(/^export (?:type )?(?:\{([^}]*)\}|(?:declare )?\w+ (\w+))/gm),
      ([, list, one]) => (list ?? one).split(","),
    );
    return names
      .flat()
      .flatMap((each) => /\w+$/.exec(each.trim()) ?? [])
      .flatMap((name) => declarationOf(file, name).map((line) => `runtime/${entry} ${name}: ${line}`));
  });
}

/** `help` gives what `sortie ARGS --help` prints. */
export function commandSurface(help) {
  const commands = Array.from(
    help()
      .split("Commands:")[1]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
    ([, name]) => name,
  );
  return commands.flatMap((name) => {
    const text = help(name);
    const flags = Array.from(text.matchAll(/^ {2}(--\S+(?: <[^>]+>)?)/gm), ([, flag]) => `sortie ${name} ${flag}`);
    return [/^Usage: (.*)/.exec(text)[1].replace(" [options]", ""), ...flags];
  });
}

function paramFacts(owner, params) {
  return Object.entries(params).flatMap(
    ([name, { type, unit, default: usual, optional, choices = [], columns = {} }]) => [
      `${owner}.${name}: ${[type, unit, optional && "optional", usual !== undefined && `= ${JSON.stringify(usual)}`].filter(Boolean).join(" ")}`,
      ...choices.map((choice) => `${owner}.${name} may be ${choice}`),
      ...paramFacts(`${owner}.${name}`, columns),
    ],
  );
}

export function catalogueSurface() {
  const { nodes, bodies, functions } = standardCatalogue;
  return [
    ...[...nodes.values()].flatMap(({ type, params }) => [
      `node ${type}`,
      ...(bodiesFor(nodes.get(type), standardCatalogue) ?? []).map((body) => `node ${type} runs on ${body}`),
      ...paramFacts(`node ${type}`, params),
    ]),
    ...[...bodies.values()].flatMap(({ type, senses, limits, events }) => [
      ...paramFacts(`sense ${type}`, senses),
      ...paramFacts(`limit ${type}`, limits),
      ...Object.keys(events).map((event) => `event ${type}.${event}`),
    ]),
    ...[...functions.values()].map(({ name, params, returns }) => `function ${name}(${params.join(", ")}): ${returns}`),
  ];
}

function fieldFacts(
  owner,
  { properties = {}, items, anyOf = [], oneOf = [], additionalProperties, definitions = {}, enum: choices = [] } = {},
) {
  const at = properties.type?.const ? `${owner}(${properties.type.const})` : owner;
  return [
    ...choices.map((choice) => `${at} may be ${choice}`),
    ...Object.entries({ ...properties, ...definitions }).flatMap(([name, field]) => [
      `${at}.${name}${field.default === undefined ? "" : ` = ${JSON.stringify(field.default)}`}`,
      ...fieldFacts(`${at}.${name}`, field),
    ]),
    ...[items, additionalProperties, ...anyOf, ...oneOf].flatMap((inner) => (inner ? fieldFacts(at, inner) : [])),
  ];
}

export function formatSurface() {
  return FILE_KINDS.flatMap((kind) => fieldFacts(`field ${kind}`, jsonSchemaFor(kind, standardCatalogue)));
}
