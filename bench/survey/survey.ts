// Times everything that the product offers, on the example and on the large site.
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createExample } from '@/content/example/create';
import { operations } from '@/server/subjects';
import { generate } from '../large/generate';
import { columns, whole } from '../print';
import { afterChanges, firstSearch, widestRemoval } from './changes';
import { commandLine, commandNames } from './cli';
import { commands } from './commands';
import { documentWork } from './documents';
import { consoleScreens, publicPages, untimedRoutes } from './pages';
import { queries } from './queries';
import { report } from './report';
import { serveSite, type Served } from './served';
import { sortOf, TARGETS } from './targets';
import { type Probes, type Row, timeRow } from './timing';

export interface Choices {
  /** Where the large site is kept between runs. */
  kept?: string;
  parts: Set<string>;
  only: RegExp;
  /** Also what takes many minutes on the large site. */
  whole: boolean;
}

const TAKES_MINUTES = /^cli (audit|backup|restore|mirror|verify)|\/mirror\/download/;

/** A run changes the site, so it works on a copy of the one that is kept. */
async function largeSite(folder: string, kept?: string): Promise<void> {
  if (!kept) return generate(folder);
  if (!existsSync(kept)) {
    const making = `${path.resolve(kept)}.making`;
    rmSync(making, { recursive: true, force: true });
    await generate(making);
    renameSync(making, kept);
  }
  cpSync(kept, folder, { recursive: true });
}

async function untimed(rows: Row[]): Promise<string[]> {
  const names = rows.filter(({ large }) => large.length > 0).map(({ name }) => name);
  const timed = new Set(names.map((name) => name.split(/[ ?]/)[1]));
  return [
    ...untimedRoutes(names),
    ...Object.keys(operations).filter((name) => !timed.has(name)),
    ...(await commandNames()).flatMap((name) => (timed.has(name) ? [] : `cli ${name}`)),
  ];
}

function printServing(sites: Served[], searched: number[], memory: Record<string, number[]>) {
  const line = (what: string, values: number[], target = Infinity) => [
    ...[what, ...values.map(whole)],
    (values[1] ?? 0) >= target ? `OVER ${whole(target)}` : '',
  ];
  columns([
    ['', 'small', 'large', ''],
    line(
      'Start to first page, ms',
      sites.map(({ firstPage }) => firstPage),
      TARGETS.firstPageMs,
    ),
    line('A search straight after, ms', searched),
    ...Object.entries(memory).map(([what, values]) => line(what, values, TARGETS.megabytes)),
  ]);
}

async function measure(small: Served, large: Served, scratch: string, choices: Choices) {
  const { parts, only } = choices;
  const [rows, sites] = [[] as Row[], [small, large]];
  const keep = (row: Row) => row.small.length + row.large.length > 0 && rows.push(row);
  /** What goes over the whole record comes last, so that its memory can be told apart. */
  const later: (() => Promise<Row>)[] = [];
  async function time(part: string, find: (served: Served) => Probes | Promise<Probes>) {
    if (!parts.has(part)) return;
    console.error(`Timing: ${part}.`);
    const [few, many] = [await find(small), await find(large)];
    for (const name of new Set([...many.keys(), ...few.keys()])) {
      if (!only.test(name)) continue;
      // The example has no later pages, so the large site's are held against its first.
      const before = few.get(name) ?? few.get(name.replace(/cursor&|[?&]cursor/, '')) ?? [];
      const after = TAKES_MINUTES.test(name) && !choices.whole ? [] : (many.get(name) ?? []);
      if (sortOf(name) === 'whole') later.push(() => timeRow(name, before, after, 1));
      else keep(await timeRow(name, before, after, part === 'cli' ? 1 : undefined));
    }
  }
  const searched = [await firstSearch(small), await firstSearch(large)];
  const memory: Record<string, number[]> = {};
  try {
    await time('pages', publicPages);
    await time('console', consoleScreens);
    await time('queries', (served) => queries(served, (name) => only.test(name)));
    memory['Resident after that reading, MB'] = sites.map((one) => one.memory().now);
    memory['  at its highest, MB'] = sites.map((one) => one.memory().peak);
    await time('cli', (served) => commandLine(served, scratch));
    for (const run of later) keep(await run());
    memory['  with the whole exports, MB'] = sites.map((one) => one.memory().peak);
    if (parts.has('commands')) {
      console.error('Timing: commands.');
      rows.push(...(await afterChanges(small, large)));
      const [few, many] = [await commands(small), await commands(large)];
      for (const name of new Set([...many.keys(), ...few.keys()]))
        if (only.test(name))
          keep({ name, small: few.get(name) ?? [], large: many.get(name) ?? [] });
      if (choices.whole) rows.push(...(await widestRemoval(small, large)));
      memory['  with the commands, MB'] = sites.map((one) => one.memory().peak);
    }
  } finally {
    report(rows);
    printServing(sites, searched, memory);
  }
  return rows;
}

export async function survey(scratch: string, choices: Choices, isFull: boolean): Promise<void> {
  const [few, many] = [path.join(scratch, 'small'), path.join(scratch, 'large')];
  await (await createExample({ folder: few }, 'http://localhost')).site.close();
  if (choices.parts.delete('documents')) {
    // On a site of its own, since it leaves megabytes of documents behind.
    const own = path.join(scratch, 'documents');
    cpSync(few, own, { recursive: true });
    const served = await serveSite(own);
    await documentWork(served).finally(() => served.stop());
  }
  if (choices.parts.size === 0) return;
  await largeSite(many, choices.kept);
  const serving: Served[] = [];
  try {
    for (const folder of [few, many]) serving.push(await serveSite(folder));
    const [small, large] = serving as [Served, Served];
    console.log(
      `The example has ${whole(small.site.head.size)} entries, and the large site ${whole(large.site.head.size)}.\n`,
    );
    const rows = await measure(small, large, scratch, choices);
    if (isFull)
      console.log(`Not timed on the large site: ${(await untimed(rows)).join(', ') || 'nothing'}.`);
  } finally {
    for (const served of serving) await served.stop();
  }
}
