import type { World } from "../../runtime/world.ts";
import type { LevelObjectOf } from "../../schemas/formats/level-objects.ts";
import { ticksIn } from "../stage/frame.ts";

/** The later of the two times that have come decides. */
function isOpenIn({ open = false, opensAt, shutsAt }: LevelObjectOf<"door">, tick: number): boolean {
  const passed = (seconds: number | undefined) => (seconds !== undefined && ticksIn(seconds) <= tick ? seconds : -1);
  return passed(opensAt) === passed(shutsAt) ? open : passed(opensAt) > passed(shutsAt);
}

/** Doors go by the clock alone, so a snapshot holds nothing of them. */
export function setDoors(world: World, tick: number): void {
  const doors = world.level.all("door");
  if (doors.length > 0) world.level = world.level.withShut(doors.filter((door) => !isOpenIn(door, tick)));
}
