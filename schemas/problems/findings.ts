import type { Advice } from "./advice.ts";
import { FILE_LIMITS } from "./limits.ts";
import type { Finding, JsonPath } from "./problem.ts";

const asAdvice = (what: string | Advice) => (typeof what === "string" ? { message: what } : what);

class TooManyErrors extends Error {}

/** What the checks find in one file. */
export class Findings {
  private readonly kept: Finding[] = [];
  private errors = 0;
  private warnings = 0;

  /** Runs `check`, and ends it early if it finds more errors than anyone would read. */
  static of(check: (findings: Findings) => void): Finding[] {
    const findings = new Findings();
    try {
      check(findings);
    } catch (error) {
      if (!(error instanceof TooManyErrors)) throw error;
      findings.kept.push(tooManyErrors());
    }
    const unlisted = findings.warnings - FILE_LIMITS.warnings;
    if (unlisted > 0)
      findings.kept.push({ severity: "warning", path: [], message: `Warnings not listed: ${unlisted}.` });
    return findings.kept;
  }

  get hasErrors(): boolean {
    return this.errors > 0;
  }

  add(finding: Finding): void {
    if (finding.severity === "warning" && ++this.warnings > FILE_LIMITS.warnings) return;
    if (finding.severity === "error" && ++this.errors > FILE_LIMITS.errors) throw new TooManyErrors();
    this.kept.push(finding);
  }

  error(path: JsonPath, what: string | Advice, elementId?: string): void {
    this.add({ severity: "error", path, ...asAdvice(what), elementId });
  }

  warning(path: JsonPath, what: string | Advice, elementId?: string): void {
    this.add({ severity: "warning", path, ...asAdvice(what), elementId });
  }
}

export function tooManyErrors(): Finding {
  return { severity: "error", path: [], message: `It has over ${FILE_LIMITS.errors} errors, so not all are listed.` };
}
