export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A length along a split: fixed, or a share of the split's. A part with neither takes what is left. */
export interface Size {
  pixels?: number;
  share?: number;
}

/** A panel or, with `parts`, a row or column of further parts. */
export interface Part extends Size {
  id: string;
  direction?: "row" | "column";
  parts?: readonly Part[];
  /** The least length that it is squeezed to. */
  least?: number;
}

/** The line between two parts, which sizes one of them when dragged. */
export interface Divider {
  id: string;
  direction: "row" | "column";
  /** The part that it sizes, and the edge of that on which it lies. */
  rect: Rect;
  edge: "start" | "end";
  least: number;
  most: number;
  sizeFor(pixels: number): Size;
}

export interface Arrangement {
  panels: Map<string, Rect>;
  dividers: Divider[];
}

export interface Adjustments {
  folded: readonly string[];
  sizes: Readonly<Record<string, Size>>;
  /** What a folded part keeps of its length. By default it goes altogether. */
  stubs?: Readonly<Record<string, number>>;
}

const LEAST_LENGTH = 120;

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/** Gives each panel of `root` its place in `area`, with no gap and no overlap. */
export function arrange(root: Part, area: Rect, { folded, sizes, stubs = {} }: Adjustments): Arrangement {
  const panels = new Map<string, Rect>();
  const dividers: Divider[] = [];
  const isShown = ({ id, parts }: Part): boolean => parts?.some(isShown) ?? (!folded.includes(id) || id in stubs);
  const stubOf = ({ id }: Part) => (folded.includes(id) ? stubs[id] : undefined);
  const leastOf = (part: Part) => stubOf(part) ?? part.least ?? LEAST_LENGTH;

  function wantedLength(part: Part, total: number): number {
    const { pixels, share = 0 } = sizes[part.id] ?? part;
    return stubOf(part) ?? Math.max(leastOf(part), pixels ?? share * total);
  }

  /** If they want more than there is, each gives up the same share of what it has above its least. */
  function lengthsOf(parts: readonly Part[], filler: Part, total: number): number[] {
    const spare = parts.map((part) => (part === filler ? 0 : wantedLength(part, total) - leastOf(part)));
    const least = sum(parts.map(leastOf));
    const granted = Math.min(1, Math.max(0, total - least) / (sum(spare) || 1));
    const squeeze = Math.min(1, total / least);
    const lengths = parts.map((part, at) =>
      part === filler ? 0 : Math.round(leastOf(part) * squeeze + (spare[at] ?? 0) * granted),
    );
    return lengths.with(parts.indexOf(filler), total - sum(lengths));
  }

  function place({ id, direction = "row", parts: all }: Part, rect: Rect): void {
    const parts = all?.filter(isShown) ?? [];
    const filler = parts.find(({ pixels, share }) => pixels === undefined && share === undefined) ?? parts[0];
    if (!filler) {
      panels.set(id, rect);
      return;
    }
    const [start, length] = direction === "row" ? (["left", "width"] as const) : (["top", "height"] as const);
    const lengths = lengthsOf(parts, filler, rect[length]);
    const slack = (lengths[parts.indexOf(filler)] ?? 0) - leastOf(filler);
    for (const [at, part] of parts.entries()) {
      const own = { ...rect, [start]: rect[start] + sum(lengths.slice(0, at)), [length]: lengths[at] };
      place(part, own);
      if (part === filler || stubOf(part) !== undefined) continue;
      dividers.push({
        id: part.id,
        direction,
        rect: own,
        edge: at < parts.indexOf(filler) ? "end" : "start",
        least: leastOf(part),
        most: Math.max(leastOf(part), own[length] + slack),
        sizeFor: (pixels) => (part.share === undefined ? { pixels } : { share: pixels / rect[length] }),
      });
    }
  }

  place(root, area);
  return { panels, dividers };
}
