import Big from 'big.js';
import { z } from 'zod';

const FRACTION = /^(?:0?\.\d{1,8}|0|1(?:\.0{1,8})?)$/;

/** A decimal string from 0 to 1. Binary floats would make some right sums look wrong. */
export const fraction = z
  .union([z.string(), z.number()])
  .transform((given) => String(given).trim().replace(',', '.'))
  .pipe(z.string().regex(FRACTION, 'Give a number from 0 to 1, such as 0.85.'))
  .transform((digits) => new Big(digits).toFixed());

/** The same, as facts hold it. */
export const storedFraction = z.string().regex(FRACTION);
