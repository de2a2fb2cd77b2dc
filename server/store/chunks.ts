/** Splits a list so that each part fits the parameters of one statement on either database. */
export function chunks<Item>(items: readonly Item[], size = 900): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** The rows that `find` gives for each part of a list. An empty list costs no query. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  find: (among: { in: Item[] }) => Promise<Row[]>,
): Promise<Row[]> {
  return (await Promise.all(chunks(items).map((part) => find({ in: part })))).flat();
}
