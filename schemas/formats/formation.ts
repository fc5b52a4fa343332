import { z } from "zod";
import { header, id, point } from "./fields.ts";

const slot = z.looseObject({
  id,
  at: point.meta({ title: "Offset", unit: "m", description: "From the anchor." }),
  rank: z.int().min(1).default(1).meta({ title: "Rank", description: "1 is the front." }),
  role: z.string().optional().meta({ title: "Role" }),
});

export function formationSchema(version: number) {
  return z.looseObject({
    ...header("formation", version),
    anchor: z.enum(["placed", "player", "marker"]).default("placed").meta({
      title: "Anchor",
      description: "Stays where the level places it, follows the player, or snaps to the marker nearest the player.",
    }),
    facePlayer: z
      .boolean()
      .default(false)
      .meta({ title: "Turn to face the player", description: "Turns the formation's +x towards the player." }),
    fit: z.boolean().default(false).meta({ title: "Shrink to fit the free space" }),
    slots: z.array(slot).default([]).describe("In the order in which they are filled."),
  });
}

export type Formation = z.input<ReturnType<typeof formationSchema>>;
export type FormationSlot = z.input<typeof slot>;
