// Whether the work on a document grows with its size, and no faster.
import { comparePath, documentPath } from '@/lib/document/edition';
import { LARGE, publishBulk } from '../large/generate';
import { Writer } from '../large/words';
import { columns, whole } from '../print';
import { uncached } from './pages';
import type { Served } from './served';

const SIZES = [1 / 8, 1 / 4, 1 / 2, 1].map((share) => LARGE.documentBytes * share);
/** Twice the time for each byte at eight times the size. Quadratic work would take eight times. */
const LINEAR = 2;

async function workOn(served: Served, text: string): Promise<Record<string, number>> {
  const { site, cast } = served;
  const times: Record<string, number> = {};
  async function timed(step: string, work: () => Promise<unknown>) {
    const started = performance.now();
    await work();
    times[step] = performance.now() - started;
  }
  async function read(path: string) {
    const { status } = await served.request(uncached(path));
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
  }
  const { id: document, number } = await site.run('documents.add', {}, cast.clerk);
  async function save(file: string) {
    const { revision: expects } = await site.ask('drafts.start', { document }, cast.clerk);
    await site.run('drafts.save', { document, expects, file, summary: 'A text.' }, cast.clerk);
  }
  await timed('Save a first draft', () => save(text));
  await timed('Review and publish', () => publishBulk(served));
  await timed('Save a changed draft', () => save(`${text}## Running record\n\nA note.\n`));
  await timed('Show the draft', () => site.ask('drafts.get', { document }, cast.clerk));
  await publishBulk(served);
  await timed('Its page, the first time', () => read(documentPath(number)));
  await timed('Its page again, uncached', () => read(documentPath(number)));
  await timed('A redline', () => read(comparePath(number, 1, 2)));
  return times;
}

export async function documentWork(served: Served): Promise<void> {
  const writer = new Writer();
  await workOn(served, writer.document('To warm up', 50_000));
  const all: Record<string, number>[] = [];
  for (const size of SIZES) all.push(await workOn(served, writer.document('A handbook', size)));
  const rows = Object.keys(all[0] ?? {}).map((step) => {
    const times = all.map((one) => one[step] ?? NaN);
    const perByte = times.map((ms, at) => ms / (SIZES[at] ?? NaN));
    const growth = (perByte.at(-1) ?? NaN) / (perByte[0] ?? NaN);
    return [
      step,
      ...times.map(whole),
      `${growth.toFixed(1)}×`,
      growth <= LINEAR ? '' : 'NOT LINEAR',
    ];
  });
  const sizes = SIZES.map((size) => `${whole(size / 1000)} KB`);
  columns([['Document work, ms', ...sizes, 'a byte, last to first', ''], ...rows]);
}
