type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

/**
 * `next`, with each object or list in it that equals the one at the same place in `former` replaced by that one, so that it
 * takes no memory of its own. It changes `next` in place. Neither may be changed afterwards.
 */
export function withSharedParts<Data>(former: unknown, next: Data): Data {
  if (former === next || !isTree(former) || !isTree(next) || Array.isArray(former) !== Array.isArray(next)) return next;
  const tree: Tree = next;
  const [keys, formerKeys] = [Object.keys(tree), Object.keys(former)];
  let isEqual = keys.length === formerKeys.length && former.length === tree.length;
  for (const [at, key] of keys.entries()) {
    if (isTree(tree[key])) {
      const shared = withSharedParts(former[key], tree[key]);
      if (shared !== tree[key]) tree[key] = shared;
    }
    isEqual &&= key === formerKeys[at] && Object.is(former[key], tree[key]);
  }
  return isEqual ? (former as Data) : next;
}
