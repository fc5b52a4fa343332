import { readFileSync } from "node:fs";

/** Some pages' TypeScript by file name, from the blocks that open with "```ts NAME". Blocks of one name are joined. */
export function codeOf(...pages: string[]): Record<string, string> {
  const files = {};
  for (const [, name, code] of pages
    .map((page) => readFileSync(page, "utf8"))
    .join("\n")
    .matchAll(/^```ts (\S+)\n(.*?)^```/gms)) {
    files[name] = (files[name] ?? "") + code;
  }
  return files;
}

/** What the comments after each `console.log` promise. */
export function expectedOutput(code: string) {
  return Array.from(code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm), ([, printed]) => printed);
}
