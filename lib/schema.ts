// The pieces that inputs and facts are made of.
import { z } from 'zod';

export const MEGABYTE = 1024 * 1024;

export const id = z.string().regex(/^[\w-]{16}$/, 'Choose one of those listed.');
export const commitment = z.string().regex(/^[\w-]{43}$/, 'This is not the name of a body.');

/** Unix seconds. In a form it is a date, or a date and time, in the site's zone. */
export const time = z.int().min(0).max(253_402_300_799).meta({ format: 'unix-time' });

/** The entry that an edit expects to replace. */
export const revision = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

// Spelt out, because this goes into JSON Schemas, and many validators do not know \p{Cc}.
const NO_CONTROLS = new RegExp(String.raw`^[^\x00-\x1f\x7f-\x9f]*$`);

/** One line, typed by a person. */
export const line = (max = 200) =>
  z.string().trim().min(1).max(max).regex(NO_CONTROLS, 'Keep this to one line.');

/** Prose, kept exactly as given. */
export const prose = (max = MEGABYTE) => z.string().max(max).regex(/\S/, 'This is needed.');

export const handle = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^[a-z0-9][a-z0-9._-]{0,39}$/,
    'Use up to 40 letters, digits, dots and hyphens, starting with a letter or digit.',
  );

/** The position of the last row that the caller has seen, and how many more to give. */
export const paging = {
  cursor: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional(),
  limit: z.int().min(1).max(200).default(50),
};

export interface Page<Item> {
  items: Item[];
  /** The cursor for the page after this one. */
  next: number | null;
}

/** Makes a page of rows that were fetched with `take: limit + 1`. */
export function pageOf<Row>(rows: Row[], limit: number, cursor: (row: Row) => number): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, next: rows.length > limit && last ? cursor(last) : null };
}
