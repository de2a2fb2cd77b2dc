/** `Map.groupBy`, which Node 20 lacks. */
export function groupsBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The same as a look-up, which gives an empty list for an unknown key. */
export function grouped<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
): (key: Key) => Item[] {
  const groups = groupsBy(items, keyOf);
  return (key) => groups.get(key) ?? [];
}
