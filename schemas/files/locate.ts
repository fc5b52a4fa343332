import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Finding, Problem } from "../problems/problem.ts";

/** Maps offsets in `text` to lines and columns, from 1. */
export function positionFinder(text: string): (offset: number) => { line: number; column: number } {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  return (offset) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** An escape is one character of a string's value but several of its source. */
function offsetInString(text: string, node: Node, characters: number): number {
  let offset = node.offset + 1;
  for (let passed = 0; passed < characters; passed++) {
    offset += text[offset] !== "\\" ? 1 : text[offset + 1] === "u" ? 6 : 2;
  }
  return offset;
}

/** A path that leads to nothing, such as a missing field's, is placed at the nearest thing that holds it. */
function offsetOf(text: string, tree: Node | undefined, { path, offset }: Finding): number {
  for (let length = path.length; tree && length >= 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length));
    if (!node) continue;
    const isInside = offset !== undefined && node.type === "string" && length === path.length;
    return isInside ? offsetInString(text, node, offset) : node.offset;
  }
  return 0;
}

/** A message may quote a name or a value of any length. */
function shortened(message: string): string {
  return message.length > 600 ? `${message.slice(0, 400)} … ${message.slice(-150)}` : message;
}

export function locate(file: string, text: string, findings: readonly Finding[]): Problem[] {
  if (findings.length === 0) return [];
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const positionAt = positionFinder(text);
  return findings
    .map((finding): Problem => {
      const { severity, message, path, elementId, fixes, isOnlyInText } = finding;
      return {
        severity,
        file,
        ...positionAt(offsetOf(text, tree, finding)),
        message: shortened(message),
        path,
        elementId,
        fixes,
        isOnlyInText,
      };
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}
