// The tables as the migrations make them, for work that must cover every one.
import type { Prisma } from './generated/sqlite/client';
import { directly, migrateSqlite } from './sqlite';
import { NOT_PROJECTED } from './tables';

export interface TableShape {
  name: Prisma.ModelName;
  columns: string[];
  /** The columns that tell one row from another. */
  key: string[];
  booleans: string[];
  /** The tables that its foreign keys point to. */
  parents: string[];
  projected: boolean;
}

export const columnList = (columns: string[], prefix = '') =>
  columns.map((column) => `${prefix}"${column}"`).join();

function readShapes(): Promise<TableShape[]> {
  return directly(':memory:', async (direct) => {
    await migrateSqlite(direct);
    const names = direct
      .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '[A-Z]*'`)
      .pluck()
      .all() as Prisma.ModelName[];
    const shapes = names.map((name): TableShape => {
      const columns = direct.pragma(`table_info("${name}")`) as {
        name: string;
        type: string;
        pk: number;
      }[];
      const keyed = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
      const foreign = direct.pragma(`foreign_key_list("${name}")`) as { table: string }[];
      return {
        name,
        columns: columns.map(({ name }) => name),
        key: (keyed.length > 0 ? keyed : columns).map(({ name }) => name),
        booleans: columns.filter(({ type }) => type === 'BOOLEAN').map(({ name }) => name),
        parents: foreign.map(({ table }) => table).filter((parent) => parent !== name),
        projected: !NOT_PROJECTED.some((model) => model.toLowerCase() === name.toLowerCase()),
      };
    });
    const ordered = new Set<TableShape>();
    const place = (shape: TableShape) => {
      shapes.filter(({ name }) => shape.parents.includes(name)).forEach(place);
      ordered.add(shape);
    };
    shapes.forEach(place);
    return [...ordered];
  });
}

let known: Promise<TableShape[]> | undefined;

/** Every table, each after those that it points to. */
export const tableShapes = () => (known ??= readShapes());
