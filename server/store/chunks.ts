/** Splits a list so that each part fits the parameters of one statement on either database. */
export function chunks<Item>(items: readonly Item[], size = 900): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
