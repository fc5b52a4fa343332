import { readdirSync, readFileSync } from "node:fs";
import Elk from "elkjs/lib/elk.bundled.js";
import { expect, test } from "vitest";
import { indexOf } from "../../../renderer/graph/model/behaviour-index.ts";
import { layOutMachine } from "../../../renderer/graph/model/machine-layout.ts";
import { machineScene } from "../../../renderer/graph/model/machine-scene.ts";
import { machineFaces } from "../../../renderer/graph/model/state-faces.ts";
import { overlaps, segmentsOf } from "../../../renderer/graph/routing/geometry.ts";
import { routeArrows } from "../../../renderer/graph/routing/route-arrows.ts";

const machines = readdirSync("samples", { recursive: true })
  .filter((path) => path.endsWith(".behaviour.json"))
  .flatMap((path) => {
    const behaviour = JSON.parse(readFileSync(`samples/${path}`, "utf8"));
    const found = [...indexOf(behaviour).values()].filter(({ element }) => element.type === "machine");
    return found.map(({ element }) => [path, element.id, behaviour, element]);
  });

test.each(machines)(
  "%s, %s: nothing overlaps, and no arrow crosses a card",
  async (_path, _id, behaviour, machine) => {
    const { faces, arrows } = machineFaces(behaviour, machine);
    const written = new Map(Object.entries(behaviour.editor?.positions ?? {}));
    const places = faces.some((face) => written.has(face.positionKey))
      ? written
      : await layOutMachine(new Elk(), faces, arrows);
    const { cards } = machineScene(faces, arrows, (key) => places.get(key));
    const routes = [...routeArrows(cards, arrows)];
    const solids = cards.map(({ id, box, header }) => [id, { ...box, ...header }]);
    const all = [...solids, ...routes.map(([key, { label }]) => [key, label])];
    const clashes = (name, box, others) =>
      others.filter(([, other]) => overlaps(box, other)).map(([id]) => `${name} on ${id}`);
    expect([
      ...all.flatMap(([name, box], at) => clashes(name, box, all.slice(at + 1))),
      ...routes.flatMap(([key, { points }]) =>
        segmentsOf(points).flatMap((piece) =>
          clashes(
            `line ${key}`,
            piece,
            all.filter(([id]) => id !== key),
          ),
        ),
      ),
    ]).toEqual([]);
  },
  30_000,
);
