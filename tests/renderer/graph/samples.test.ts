import { readdirSync, readFileSync } from "node:fs";
import Elk from "elkjs/lib/elk.bundled.js";
import { expect, test } from "vitest";
import { routeArrows } from "../../../renderer/model/graph/routing/route-arrows.ts";
import { indexOf } from "../../../renderer/model/graph/scene/behaviour-index.ts";
import { overlaps, segmentsOf } from "../../../renderer/model/graph/scene/geometry.ts";
import { layOutMachine } from "../../../renderer/model/graph/scene/machine-layout.ts";
import { machineScene } from "../../../renderer/model/graph/scene/machine-scene.ts";
import { machineFaces } from "../../../renderer/model/graph/scene/state-faces.ts";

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
