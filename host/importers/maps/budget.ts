import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";
import { type Placed, Refused } from "../reading/place.ts";

const UNITS = { mapCells: "tiles", mapValues: "points and properties" } as const;

/** What all the levels of one source may hold. Packed layers and templates let a small file ask for a great deal. */
export class Budget {
  private readonly spent = { mapCells: 0, mapValues: 0 };

  spend(limit: keyof typeof UNITS, count: number, at: Placed): void {
    this.spent[limit] += count;
    if (this.spent[limit] <= IMPORT_LIMITS[limit]) return;
    throw new Refused(
      at,
      `The map's layers have over ${IMPORT_LIMITS[limit]} ${UNITS[limit]}, the most that Sortie reads.`,
    );
  }
}
