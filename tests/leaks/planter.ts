import { randomBytes } from 'node:crypto';

/** Makes words that stand nowhere else, and remembers who may be shown each. */
export class Planter {
  markers = [];
  /** Public addresses that no link leads to. */
  paths = [];

  /** `seenBy` are callers of tests/roles/callers.ts. A logged view does not count: it is no query. */
  marker(field, seenBy = []) {
    const word = `zq${[...randomBytes(12)].map((byte) => String.fromCharCode(97 + (byte % 26))).join('')}`;
    this.markers.push({ field, word, seenBy });
    return word;
  }
}

/** Each file under plants/ puts markers in every non-public field of its subject. */
export async function plantAll(stage) {
  const planter = new Planter();
  const plants = Object.values(import.meta.glob('./plants/*.ts', { eager: true }));
  // What must be published comes first, so that no review carries off what must stay pending.
  for (const { plantPublished } of plants) await plantPublished?.(stage, planter);
  for (const { plant } of plants) await plant?.(stage, planter);
  for (const { plantLast } of plants) await plantLast?.(stage, planter);
  return planter;
}
