// How fast one site serves a cached page and takes writes, under load.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inviteCast } from '@/content/example/cast';
import { formatOf } from '@/lib/document/edition';
import { packagePath } from '@/server/paths';
import { createSite } from '@/server/site/open';
import { approvalToPage } from './approval';
import { pageRate, pageWeight } from './pages';
import { whole } from './print';
import { startServer } from './processes';
import { loggedViews, sessionRecords } from './writes';

const REAL_RECORD = packagePath('../shared/samples/triple-agentic-constitution.md');
const USUAL = existsSync(REAL_RECORD)
  ? REAL_RECORD
  : packagePath('content/example/constitution.mdx');

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

function row(what: string, measured: string, target = '', met?: boolean) {
  const verdict = met === undefined ? '' : met ? 'met' : 'NOT MET';
  console.log(`${what.padEnd(40)}${measured.padEnd(32)}${target.padEnd(26)}${verdict}`.trimEnd());
}

export async function serving(folder: string, file = USUAL): Promise<void> {
  // Never DATABASE_URL, which may name a real site.
  const databaseUrl = process.env.BENCH_DATABASE_URL;
  const documents = [{ source: readFileSync(file, 'utf8'), format: formatOf(file) }];
  const { site, architect } = await createSite(
    { folder, databaseUrl },
    { url: 'http://localhost', documents },
  );
  const stage = { site, cast: await inviteCast(site, architect) };
  const { port, stop } = await startServer([packagePath('dist/server/cli.js'), 'serve'], {
    ONRECORD_DATA: folder,
    DATABASE_URL: databaseUrl ?? '',
  });

  try {
    console.log(`${path.basename(file)} on ${databaseUrl ? 'PostgreSQL' : 'SQLite'}\n`);
    row('', 'Measured', 'Target');

    const weight = await pageWeight(port);
    row(
      'Cold page load, all files, brotli',
      kilobytes(weight.settled),
      '≤ 55 KB',
      weight.settled <= 55_000,
    );
    row('  the first answer after a change', kilobytes(weight.first));

    const pages = await pageRate(port, folder);
    row('Floor: bare node:http, same bytes', `${whole(pages.floor)}/s`);
    row(
      'Pages',
      `${whole(pages.site)}/s, ${percent(pages.share)} of floor`,
      '≥ 70% of floor',
      pages.share >= 0.7,
    );

    const approvals = [];
    for (let round = 1; round <= 5; round++)
      approvals.push(await approvalToPage(stage, port, round));
    const slowest = Math.max(...approvals);
    row(
      'Approval to served page, worst of 5',
      `${whole(slowest)} ms`,
      '≤ 1,000 ms',
      slowest <= 1000,
    );

    const views = await loggedViews(stage, port);
    const share = views.perSecond / pages.floor;
    row(
      'Logged restricted views',
      `${whole(views.perSecond)}/s, ${percent(share)} of floor`,
      '≥ 1,330/s or 4.4%',
      views.perSecond >= 1330 || share >= 0.044,
    );
    row('  p99', `${whole(views.p99)} ms`, '≤ 100 ms', views.p99 <= 100);

    const small = await sessionRecords(stage, port, 1000);
    row(
      'Session records of 1 KB',
      `${whole(small.perSecond)}/s, ${percent(small.perSecond / pages.floor)} of floor`,
      '≥ 600/s',
      small.perSecond >= 600,
    );
    row(
      'Session records of 100 KB',
      `${whole((await sessionRecords(stage, port, 100_000)).perSecond)}/s`,
    );
    row('Lighthouse, mobile', 'not run by this benchmark', '100, 100; 0 ms blocking');
    console.log();
  } finally {
    await stop();
    await site.close();
  }
}
