import icons from "virtual:node-icons";
import { expect, test } from "vitest";
import { CATEGORY_LOOKS, STATE_LOOKS } from "../../../renderer/model/graph/scene/looks.ts";
import { standardCatalogue } from "../../../runtime/catalogue.ts";

test("every icon that a node, a state or a category names is shipped", () => {
  const named = [...standardCatalogue.nodes.values(), ...Object.values(CATEGORY_LOOKS), ...Object.values(STATE_LOOKS)];
  expect(named.flatMap(({ icon }) => (icon === undefined || icons.get(icon) ? [] : icon))).toEqual([]);
});
