import { z } from "zod";

export const MAX_THINK_INTERVAL = 600;
export const MAX_DETAIL_LEVELS = 16;

const every = z.int().min(1).max(MAX_THINK_INTERVAL);

export const detailLevelSchema = z.looseObject({
  beyond: z.number().positive().meta({ title: "Beyond", unit: "m", description: "Its distance from the player." }),
  every: every.meta({ title: "Think every", unit: "ticks" }),
});

export const thinkingSchema = z.looseObject({
  every: every.default(1).meta({
    title: "Think every",
    unit: "ticks",
    description: "Between two thoughts its controls stay as they were.",
  }),
  spread: z.boolean().default(true).meta({
    title: "Spread phases",
    description: "Gives each agent the tick on which the fewest others think.",
  }),
  hysteresis: z.number().min(0).default(2).meta({
    title: "Hysteresis",
    unit: "m",
    description: "How far inside a level's distance it must come before it thinks faster again.",
  }),
  levels: z
    .array(detailLevelSchema)
    .max(MAX_DETAIL_LEVELS)
    .default([])
    .describe("Levels of detail: other rates, far from the player."),
});

/** How often the agents of a type tick their behaviour. */
export type Thinking = z.input<typeof thinkingSchema>;
