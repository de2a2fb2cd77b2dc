export const whole = (value: number) => Math.round(value).toLocaleString('en');

/** A table whose first and last columns are words, and the others figures. */
export function columns(rows: string[][]): void {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((row) => row[at]?.length ?? 0)),
  );
  for (const row of rows) {
    const cells = row.map((cell, at) =>
      at === 0 || at === widths.length - 1
        ? cell.padEnd(widths[at] ?? 0)
        : cell.padStart(widths[at] ?? 0),
    );
    console.log(cells.join('  ').trimEnd());
  }
  console.log();
}
