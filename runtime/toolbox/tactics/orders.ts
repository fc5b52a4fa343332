import { NOWHERE } from "../../../schemas/program/instructions.ts";
import type { FunctionDefinition } from "../../agents/definition.ts";
import { isPlace } from "../world/knowledge.ts";
import { bodyInWorld, mindOf, mindToChange, returnPlace } from "../world/minds.ts";
import type { Order } from "../world/state.ts";
import type { Body } from "../world/world.ts";
import { defineTactic, tactic } from "./definition.ts";

const unit = { type: "text", default: "squad" } as const;

function standingOrder({ world, team }: Body, unit: string): Order | undefined {
  const { orders } = world.state;
  for (let i = 0; i < orders.length; i++) if (orders[i]!.unit === unit && orders[i]!.team === team) return orders[i];
  return undefined;
}

function whyNoOrder({ world, team }: Body, unit: string): string {
  const others = world.state.orders.flatMap((order) => (order.team === team ? `"${order.unit}"` : []));
  return `no order has been given to "${unit}"${others.length > 0 ? `, only to ${others.join(", ")}` : ""}`;
}

export const giveOrder = defineTactic({
  ...tactic,
  type: "give-order",
  label: "Give order",
  icon: "megaphone",
  description:
    "Gives an order to a unit of its team, and succeeds. The order stands until the unit's next, so those who join later get it too. Fails if it has nothing to pass on, or its place is gone.",
  params: {
    unit: {
      ...unit,
      label: "To unit",
      description: "The name under which they Take orders.",
      provides: "commanded unit",
      expects: "listening unit",
    },
    order: {
      type: "event",
      label: "Order",
      description: "It arrives as an event. With none, it passes on its own order.",
      optional: true,
      suggestion: "advance",
    },
    place: { type: "point", label: "Place", description: "With none, that of its own order.", optional: true },
  },
  caption: ({ unit, order, place }) =>
    `${order ? `Order ${unit}: ${order}` : `Pass on to ${unit}`}${place ? ` at ${place}` : ""}`,
  tick(run, node) {
    const { body } = run;
    const { state } = body.world;
    const own = mindOf(body).order;
    const name = node.params.order ?? own?.name;
    const unit = run.text(node.params.unit);
    const given = node.params.place ? run.point(node.params.place) : own?.place;
    if (name === undefined || (given && (given.x === NOWHERE || !isPlace(given)))) {
      run.explain(node, name === undefined ? "it has taken no order to pass on" : "its place is nobody, or is gone");
      return "failure";
    }
    const before = standingOrder(body, unit);
    // Saying the same again is no new order, so this can run on every tick without restarting anybody.
    if (before?.name === name && before.place?.x === given?.x && before.place?.y === given?.y) return "success";
    const order = {
      serial: ++state.serial,
      time: state.time,
      team: body.team,
      unit,
      name,
      place: given ? { x: given.x, y: given.y } : null,
      through: own ? [...new Set([...own.through, own.unit])] : [],
      by: body.id,
    };
    state.orders[before ? state.orders.indexOf(before) : state.orders.length] = order;
    return "success";
  },
});

export const takeOrders = defineTactic({
  ...tactic,
  type: "take-orders",
  label: "Take orders",
  icon: "radio",
  description:
    "Waits for a new order to its unit, and succeeds. The order also arrives as an event; order() is its name and orderPlace() its place.",
  params: {
    unit: {
      ...unit,
      label: "As unit",
      description: "Any name. Set it from a variable to split one type into squads.",
      provides: "listening unit",
      expects: "commanded unit",
    },
    keepsOn: {
      type: "boolean",
      label: "Keep on",
      description: "It never ends, so that it can run in a Parallel beside the rest of the behaviour.",
      default: false,
    },
  },
  caption: ({ unit }) => `Take orders as ${unit}`,
  tick(run, node) {
    const { body } = run;
    const unit = run.text(node.params.unit);
    const order = standingOrder(body, unit);
    if (!order || order.serial === mindOf(body).order?.serial) {
      if (run.isExplaining)
        run.explain(node, order ? `"${unit}" has had no new order since "${order.name}"` : whyNoOrder(body, unit));
      return "running";
    }
    mindToChange(body).order = order;
    run.send(node, order.name);
    return run.boolean(node.params.keepsOn) ? "running" : "success";
  },
  show(run, node, working) {
    const { body } = run;
    const { world } = body;
    const { order } = mindOf(body);
    if (!order) return working.row({ label: `So far ${whyNoOrder(body, run.text(node.params.unit))}`, tone: "muted" });
    working.row({ label: "Order", value: order.name });
    working.row({ label: "Came down", value: [...order.through, order.unit].join(" → ") });
    working.row({ label: "Given", value: world.state.time - order.time, unit: "s ago" });
    const giver = world.living(order.by);
    if (giver?.radius) working.arrow(giver, body, { tone: "group", dashed: true });
    if (order.place) working.circle(order.place, 1, { tone: "group", label: order.name });
    for (const other of world.entities) {
      if (other.alive && world.state.minds[other.id]?.order?.by === body.id)
        working.arrow(body, other, { tone: "group" });
    }
  },
});

export const order: FunctionDefinition = {
  name: "order",
  description: "The name of the order that it took last; '' with none.",
  params: [],
  returns: "text",
  apply(values, at, _count, run) {
    values[at] = run.agent.population.services.texts.numberOf(mindOf(bodyInWorld(run)).order?.name ?? "");
  },
};

export const orderPlace: FunctionDefinition = {
  name: "orderPlace",
  description: "The place of the order that it took last. Nowhere if there is none.",
  params: [],
  returns: "point",
  apply: (values, at, _count, run) => returnPlace(values, at, mindOf(bodyInWorld(run)).order?.place),
};
