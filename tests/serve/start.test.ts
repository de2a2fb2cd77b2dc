import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '@/bench/processes';
import { readEnvironment } from '@/server/environment';
import { packagePath } from '@/server/paths';
import { createSecrets } from '@/server/secrets';
import { onPostgresql } from '../support/database';
import { newFolder } from '../support/host';
import { atEnd, newSite } from '../support/site';

const isRoot = process.getuid?.() === 0;
// Root is held to a file's mode only once it has given up the right not to be.
const AS_ANY_USER = isRoot ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
const hasModes = isRoot
  ? spawnSync(AS_ANY_USER[0], [AS_ANY_USER[1], 'true']).status === 0
  : process.platform !== 'win32';

let location, taken;
beforeAll(async () => {
  ({ location } = await newSite());
  taken = createServer();
  await once(taken.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => taken.close());
});

/** The port is always taken, so a server that has nothing else wrong with it stops too. */
function run(command, variables = {}, prefix = []) {
  const env = {
    PATH: process.env.PATH,
    ONRECORD_DATA: location.folder,
    DATABASE_URL: location.databaseUrl,
    PORT: taken.address().port,
    ...variables,
  };
  const [program, ...args] = [
    ...prefix,
    process.execPath,
    packagePath('dist/server/cli.js'),
    command,
  ];
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  return stderr;
}

const logOf = (...args) =>
  run('serve', ...args)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function whyStopped(...args) {
  const { level, msg, next = '' } = logOf(...args).at(-1);
  expect(level).toBe('fatal');
  return `${msg} ${next}`;
}

describe('a server that cannot start says why in one line of JSON', () => {
  test('a port in use, after a warning of a variable that is no setting', () => {
    expect(logOf({ ONRECORD_TOKEN: 'telling' })).toEqual([
      { level: 'warn', time: expect.any(String), name: 'ONRECORD_TOKEN', msg: expect.any(String) },
      expect.objectContaining({
        msg: `Port ${taken.address().port} on 127.0.0.1 cannot be opened: another program is using it.`,
        next: 'Set PORT or HOST to another.',
      }),
    ]);
  });

  test('a database that cannot be reached, without its password', async () => {
    const address = `127.0.0.1:${await freePort()}`;
    const why = whyStopped({ DATABASE_URL: `postgresql://me:telling@${address}/record` });
    expect(why).toContain(`PostgreSQL could not be opened: connect ECONNREFUSED ${address}`);
    expect(why).not.toContain('telling');
  });

  test('an address of a database that is none', () => {
    const why = whyStopped({ DATABASE_URL: 'postgresql://me:tell#ing@127.0.0.1:x/record' });
    expect(why).toContain('Check DATABASE_URL');
    expect(why).not.toContain('tell');
  });

  test('a mistyped setting', () => {
    expect(whyStopped({ ONRECORD_PROXY: '1' })).toContain(
      'ONRECORD_PROXY is not a setting. Did you mean ONRECORD_PROXIES?',
    );
  });

  test('a data folder that is missing, or is a file', () => {
    const folder = path.join(newFolder(), 'data');
    const variables = { ONRECORD_DATA: folder, DATABASE_URL: '' };
    expect(whyStopped(variables)).toContain(`no site in ${folder}: the folder does not exist`);
    writeFileSync(folder, '');
    expect(whyStopped(variables)).toContain(`${folder} cannot be used: it is a file`);
  });

  test.skipIf(!hasModes).each([
    ['a data folder that may not be written', '', 0o500, 0o700],
    ['a data folder that may not be read', '', 0o000, 0o700],
    ['secrets that may not be read', 'secrets.json', 0o000, 0o600],
  ])('%s', (_, name, mode, usual) => {
    const at = path.join(location.folder, name);
    chmodSync(at, mode);
    try {
      expect(whyStopped({}, AS_ANY_USER)).toContain(`this user may not read or write ${at}.`);
    } finally {
      chmodSync(at, usual);
    }
  });

  test('a database file that is damaged', () => {
    const folder = newFolder();
    createSecrets(folder, 'record.test/log');
    writeFileSync(path.join(folder, 'record.db'), 'Not a database. '.repeat(100));
    expect(whyStopped({ ONRECORD_DATA: folder, DATABASE_URL: '' })).toContain('is damaged');
  });

  test.skipIf(!onPostgresql)('a second instance without the secrets, or with others', () => {
    const home = newFolder();
    const variables = { ONRECORD_DATA: path.join(home, 'data') };
    expect(whyStopped(variables)).toContain('Copy secrets.json there');
    // `start` would otherwise put the fictional example in the site's place.
    expect(run('start', variables)).toContain('Copy secrets.json there');
    expect(readdirSync(home)).toEqual([]);
    createSecrets(variables.ONRECORD_DATA, 'record.test/log');
    expect(whyStopped(variables)).toContain('not signed with the key in secrets.json');
  });
});

test.each([
  ['ONRECORD_DATA_DIR', 'ONRECORD_DATA'],
  ['ONRECORD_DATA_FOLDER', 'ONRECORD_DATA'],
  ['ONRECORD_DTA', 'ONRECORD_DATA'],
  ['onrecord_data', 'ONRECORD_DATA'],
  ['ONRECORD_DATABASE_URL', 'DATABASE_URL'],
  ['ONRECORD_PORT', 'PORT'],
  ['ONRECORD_PASSPHRAZE', 'ONRECORD_PASSPHRASE'],
])('%s is refused as a slip for %s', (typed, meant) => {
  expect(() => readEnvironment({ [typed]: '1' })).toThrow(`Did you mean ${meant}?`);
});

test('what Kubernetes sets for a service called onrecord is let be, as are a script’s own', () => {
  const { unknown } = readEnvironment({
    ONRECORD_PORT: 'tcp://127.0.0.1:3000',
    ONRECORD_PORT_3000_TCP_PORT: '3000',
    ONRECORD_SERVICE_HOST: '127.0.0.1',
    ONRECORD_URL: 'https://record.test',
    ONRECORD_KEY: 'a key',
  });
  expect(unknown).toEqual(['ONRECORD_URL', 'ONRECORD_KEY']);
});

test('settings from a file saved on Windows are those of a clean one', () => {
  const clean = { ONRECORD_DATA: 'site', HOST: '::1', PORT: '8080', DATABASE_URL: '' };
  const saved = Object.entries(clean).map(([name, value]) => [name, `${value}\r`]);
  expect(readEnvironment(Object.fromEntries(saved))).toEqual(readEnvironment(clean));
});

test.each([
  [{ SMTP_URL: 'smtp://me:a#b@mail.test:x', MAIL_FROM: 'a@b.test' }, 'write # as %23'],
  [{ SMTP_URL: 'smtp://mail.test', MAIL_FROM: 'The council' }, 'must be an e-mail address'],
])('%o is refused', (variables, words) => {
  expect(() => readEnvironment(variables)).toThrow(words);
});
