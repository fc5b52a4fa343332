import { getOwn } from "../../common/records.ts";
import { ROLE_HOLDERS, type RoleHolder, type RoleRow } from "../../schemas/map-roles.ts";

type RoleOf<Holder extends RoleHolder> = (typeof ROLE_HOLDERS)[Holder]["roles"][number];

/** Gives a converter the designer's choices, and keeps count of what each layer, value and class became. */
export class Roles {
  private readonly counted = new Map<string, RoleRow>();

  /** `choices` are by a row's key. */
  constructor(private readonly choices: Readonly<Record<string, string>> = {}) {}

  chosen<Holder extends RoleHolder>(holder: Holder, name: string | undefined): RoleOf<Holder> | undefined {
    const choice = name === undefined ? undefined : getOwn(this.choices, `${holder}:${name}`);
    const allowed: readonly RoleOf<Holder>[] = ROLE_HOLDERS[holder].roles;
    return allowed.find((role) => role === choice);
  }

  count(holder: RoleHolder, name: string | undefined, became: string, count = 1): void {
    if (name === undefined) return;
    const key = `${holder}:${name}`;
    const row = this.counted.get(key) ?? { key, holder, name, became: {}, chosen: this.chosen(holder, name) };
    row.became[became] = (row.became[became] ?? 0) + count;
    this.counted.set(key, row);
  }

  get rows(): RoleRow[] {
    return Object.keys(ROLE_HOLDERS).flatMap((holder) =>
      [...this.counted.values()].filter((row) => row.holder === holder),
    );
  }
}
