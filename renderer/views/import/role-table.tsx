import { outcomeInWords, ROLE_HOLDERS, type Role, type RoleRow } from "../../../schemas/map-roles.ts";
import { Select, sentenceCase } from "../../ui/index.ts";

interface RoleTableProps {
  rows: RoleRow[];
  /** What has been chosen here, which the rows may not show yet. */
  chosen: Record<string, Role | null> | undefined;
  onChoose(key: string, role: Role | null): void;
}

/** Each layer, value and class of a map, with what it becomes. */
export function RoleTable({ rows, chosen = {}, onChoose }: RoleTableProps) {
  return (
    <table>
      <thead>
        <tr>
          <th>In the map</th>
          <th>Becomes</th>
          <th>Role</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { label, roles } = ROLE_HOLDERS[row.holder];
          return (
            <tr key={row.key}>
              <th scope="row">
                {row.name || "Unnamed"}
                <div className="muted">{label}</div>
              </th>
              <td>{outcomeInWords(row)}</td>
              <td>
                <Select<Role>
                  label={`Role of ${row.name} (${label})`}
                  value={row.key in chosen ? (chosen[row.key] ?? undefined) : row.chosen}
                  options={roles.map((value) => ({ value, label: sentenceCase(value.replace("-", " ")) }))}
                  placeholder="Automatic"
                  onChange={(role) => onChoose(row.key, role)}
                  onClear={() => onChoose(row.key, null)}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
