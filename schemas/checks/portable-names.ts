import type { ProjectFile } from "../files/read.ts";
import type { Findings } from "../problems/findings.ts";

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)/i;

function whyIllegalOnWindows(name: string): string | undefined {
  const character = /[<>:"|?*\p{Cc}]/u.exec(name)?.[0];
  if (character) return `it has ${JSON.stringify(character)}`;
  if (/[. ]$/.test(name)) return "it ends with a dot or a space";
  const device = WINDOWS_DEVICE.exec(name)?.[1];
  return device && `"${device}" is the name of a device`;
}

/** Makes a check that warns of paths which would not survive on another system. Call it on each of a project's files in turn. */
export function portableNameCheck(): (findings: Findings, file: ProjectFile) => void {
  const seen = new Set<string>();
  const spellings = new Map<string, string>();
  return (findings, { path }) => {
    const names = path.split("/");
    for (const [depth, name] of names.entries()) {
      const soFar = names.slice(0, depth + 1).join("/");
      if (seen.has(soFar)) continue;
      seen.add(soFar);
      const cause = whyIllegalOnWindows(name);
      if (cause) findings.warning([], `Windows does not allow the name "${name}": ${cause}. Rename it.`);
      const folded = soFar.normalize().toLowerCase();
      const twin = spellings.get(folded);
      if (twin)
        findings.warning([], `On Windows or macOS, ${soFar} and ${twin} would be one and the same. Rename one.`);
      else spellings.set(folded, soFar);
    }
  };
}
