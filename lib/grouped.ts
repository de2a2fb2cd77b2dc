/** `Map.groupBy`, which Node 20 lacks, as a look-up that gives an empty list for an unknown key. */
export function grouped<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
): (key: Key) => Item[] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return (key) => groups.get(key) ?? [];
}
