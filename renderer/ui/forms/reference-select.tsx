import type { Reference } from "../../../schemas/formats/fields.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { type Option, Select } from "../choices.tsx";
import { useFormProject } from "./form-project.ts";

interface ReferenceSelectProps {
  label: string;
  refersTo: Reference;
  value: string | undefined;
  onChange(name: string): void;
  onClear?(): void;
  placeholder?: string;
  /** Where to look for level objects. By default every level. */
  level?: Level;
}

/** Picks a file of the project, or an object of a level. */
export function ReferenceSelect({ refersTo, level, ...rest }: ReferenceSelectProps) {
  const project = useFormProject();
  const named: [string, { id?: unknown; name?: string }][] =
    "file" in refersTo
      ? [...project[refersTo.file]]
      : (level ? [level] : [...project.level.values()])
          .flatMap((each) => each.objects ?? [])
          .filter((object) => object.type === refersTo.object)
          .map((object) => [nameOfObject(object), object]);
  const options = [...new Map(named)].map(([value, { name }]): Option => ({ value, label: name || value }));
  // A file may call a named level object by its id.
  const byId = named.find(([, object]) => "object" in refersTo && object.id === rest.value)?.[0];
  return <Select {...rest} value={byId ?? rest.value} options={options} />;
}
