import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { audit } from '@/server/audit/audit';
import { directly } from '@/server/store/sqlite';
import { sqliteFile } from '@/server/store/store';
import { mirrorOf } from '../mirror/support';
import { newFolder, opened, restoredFrom, tamper } from '../support/host';
import { readerOf } from '../verify/reader';

const FIXTURES = path.join(import.meta.dirname, 'fixtures');

/** Every row of every table, or only the columns that `like` has. */
const rowsIn = (folder, like) =>
  directly(sqliteFile(folder), (db) => {
    const tables = db.prepare(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '[A-Z]*'`,
    );
    return Object.fromEntries(
      (like ? Object.keys(like) : tables.pluck().all()).map((table) => {
        const columns =
          like?.[table].columns ??
          db.pragma(`table_info("${table}")`).map(({ name }) => `"${name}"`);
        const rows = db.prepare(
          `SELECT json_array(${columns.map((c) => `quote(${c})`)}) FROM "${table}" ORDER BY 1`,
        );
        return [table, { columns, rows: rows.pluck().all() }];
      }),
    );
  });

describe.each(readdirSync(FIXTURES))('a site stored by version %s', (version) => {
  const fixture = (name) => path.join(FIXTURES, version, name);
  const known = JSON.parse(readFileSync(fixture('known.json'), 'utf8'));

  function dataFolder() {
    const folder = newFolder();
    cpSync(fixture(''), folder, { recursive: true });
    writeFileSync(sqliteFile(folder), gunzipSync(readFileSync(fixture('record.db.gz'))));
    return { folder };
  }

  async function expectWhole(location) {
    const stored = await rowsIn(dataFolder().folder);
    const clock = { now: known.now };
    expect((await audit(location)).findings.listed, 'before it is first opened').toEqual([]);
    const site = await opened(location, clock);
    expect([site.verifierKey, site.head.checkpoint]).toEqual([known.key, known.checkpoint]);
    const copy = path.join(newFolder(), 'copy');
    await site.store.copyTo(copy);
    expect(await rowsIn(copy, stored)).toEqual(stored);
    expect(await site.store.reader.unfilled.count()).toBe(0);
    expect((await audit(location)).findings.listed).toEqual([]);

    await site.signIn.withPassword(known.handle, known.password, '127.0.0.1');
    const architect = { token: known.token };
    const [{ id }] = (await site.ask('restricted.list', {})).items.slice(-1);
    const { details } = await site.run('restricted.view', { id, purpose: 'Upgrade' }, architect);
    expect(details.length).toBeGreaterThan(20);
    return { site, clock };
  }

  test('opens whole from its data folder, and a stranger’s check passes', async () => {
    const stage = await expectWhole(dataFolder());
    const { folder } = await mirrorOf(stage.site);
    const report = await (await readerOf(stage)).verify({ target: folder });
    expect(report.summary).toMatch(/^Verified/);
  });

  test('opens whole from its backup', async () => {
    const passphrase = () => known.password;
    await expectWhole(await restoredFrom(fixture('site.backup'), { passphrase }));
  });

  test('keeps an edited row for the audit to find', async () => {
    const location = dataFolder();
    await tamper(location, (db) => db.account.updateMany({ data: { nature: 'person' } }));
    await opened(location, { now: known.now });
    expect((await audit(location)).findings.listed[0].fault).toMatch(/^Account row .* was edited/);
  });
});
