// What the first reader pays for whatever the site keeps in memory, and the widest change of all.
import { setTimeout as sleep } from 'node:timers/promises';
import { publishBulk } from '../large/generate';
import { CALLING } from './calling';
import { uncached } from './pages';
import type { Served } from './served';
import { bytesOf, type Row, sample } from './timing';

const CHANGES = 5;
/** Long enough for the server to notice what this process has committed. */
const NOTICED_MS = 300;

const read = (served: Served, input: string) =>
  sample({ input, send: async () => bytesOf(input, await served.request(uncached(input))) });

export const firstSearch = async (served: Served) =>
  (await read(served, '/search?q=motion'))[0]?.ms ?? NaN;

export async function afterChanges(small: Served, large: Served): Promise<Row[]> {
  const page: Row = { name: 'first page after a publication', small: [], large: [] };
  const search: Row = { name: 'first search after a publication', small: [], large: [] };
  const erratum = { wrong: 'drawer', right: 'shelf', cause: 'A slip', caughtBy: 'A reader' };
  for (let change = 0; change < CHANGES; change++) {
    for (const [side, served] of [
      ['small', small],
      ['large', large],
    ] as const) {
      await served.site.run('errata.draft', { ...erratum, state: 'verified' }, served.cast.clerk);
      await publishBulk(served);
      await sleep(NOTICED_MS);
      page[side].push(...(await read(served, '/')));
      search[side].push(...(await read(served, '/search?q=drawer')));
    }
  }
  return [page, search];
}

/** Takes a sentence out of every edition of the constitution, each of which is then parsed again. */
export async function widestRemoval(small: Served, large: Served): Promise<Row[]> {
  const passage = { words: 'Nobody may publish by force', category: 'others', reason: 'Asked.' };
  const steps = {
    'api withdrawals.redact (every edition)': async (served: Served) => {
      const token = served.tokens.get('clerk');
      return (await CALLING.api(served, 'withdrawals.redact', passage, token))?.length ?? null;
    },
    'action review.approve (every edition)': (served: Served) => publishBulk(served).then(() => 0),
  };
  const rows: Row[] = [];
  for (const [name, step] of Object.entries(steps)) {
    const time = (served: Served) => sample({ input: '', send: () => step(served) });
    rows.push({ name, small: await time(small), large: await time(large) });
  }
  return rows;
}
