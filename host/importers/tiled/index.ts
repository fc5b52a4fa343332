import type { ConvertedLevel, Importer, Surroundings } from "../importer.ts";
import { Budget } from "../maps/budget.ts";
import { LevelBuilder } from "../maps/level-builder.ts";
import type { Entry } from "../reading/entry.ts";
import { Refused } from "../reading/place.ts";
import { allLayers } from "./layers.ts";
import { layoutOf } from "./layout.ts";
import { ObjectReader } from "./objects.ts";
import { kindOf, partsOf, propertiesOf, rootOf } from "./parts.ts";
import { addTileLayer } from "./tile-layers.ts";
import { readTilesets } from "./tilesets.ts";

function convertMap(map: Entry, title: string, around: Surroundings): ConvertedLevel {
  const layout = layoutOf(map, around.warn);
  const builder = new LevelBuilder(layout.tileWidth, propertiesOf(map), map, around, new Budget());
  const tileOf = readTilesets(map, around);
  const objects = new ObjectReader(tileOf, layout, around);
  const layers = allLayers(map, layout);
  const hasOneTileLayer = layers.filter(({ type }) => type === "tilelayer").length === 1;

  builder.reach([0, 0]);
  builder.reach([(map.number("width") || 1) * layout.step[0], (map.number("height") || 1) * layout.step[1]]);
  for (const layer of layers) {
    const { type, entry, name, path } = layer;
    for (const [key, value] of propertiesOf(entry)) builder.properties.set(`${name}.${key}`, value);
    if (type === "tilelayer") addTileLayer(layer, { ...around, map, layout, builder, tileOf, hasOneTileLayer });
    else if (type === "objectgroup") {
      for (const object of partsOf(entry, "object", "objects"))
        builder.addObject(objects.read(object, layer), path, object);
    } else if (type !== "group") around.warn(entry, `The layer "${name}" is left out as a picture.`);
  }
  return { title, key: "", level: builder.finish(), sourceObjects: objects.count, incomplete: builder.incomplete };
}

export const tiled: Importer = {
  label: "Tiled maps",
  recognises: (source) => kindOf(source) !== undefined,
  convert(source, around) {
    const map = rootOf(source, "map");
    if (map) return { levels: [convertMap(map, source.title, around)] };
    throw new Refused(
      source,
      `This is a Tiled ${kindOf(source)}, not a map. Import the map that uses it.`,
      "not a source",
    );
  },
};
