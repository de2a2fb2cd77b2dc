/** Reads a column that holds words or ids with a space between them. */
export const listIn = <Word extends string = string>(column: string | null) =>
  (column ?? '').split(' ').filter(Boolean) as Word[];
