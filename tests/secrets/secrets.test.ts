import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findPersonalData, findSecrets, findSums } from '@/lib/secrets/find';
import {
  PERSONAL_MARK,
  refuseSecrets,
  scrubRecord,
  scrubSecrets,
  scrubText,
  SECRET_MARK,
} from '@/lib/secrets/scrub';
import { hasShared, sharedPath, sharedText } from '../support/shared';
import { ED25519_KEY, FAKE_SECRETS, GITHUB_TOKEN } from './fakes';

const found = (finder, text) => finder(text).map(({ start, end }) => text.slice(start, end));

describe('secrets', () => {
  test.each(FAKE_SECRETS)('%s is scrubbed whole, and once', async (_, before, secret, after) => {
    const scrubbed = await scrubSecrets(`\uFEFFUse ${before}${secret}${after} today`);
    expect(scrubbed).toBe(`\uFEFFUse ${before}${SECRET_MARK}${after} today`);
    expect(await findSecrets(scrubbed)).toEqual([]);
  });

  test('the text cannot switch the scan off', async () => {
    expect(await findSecrets(`<!-- secretlint-disable -->\n${GITHUB_TOKEN}`)).toEqual([
      { start: 28, end: 68, kind: 'github credential' },
    ]);
  });

  test('every secret of a long text is found, wherever the windows fall', async () => {
    expect(await scrubSecrets(`${GITHUB_TOKEN} `.repeat(2000))).toBe(
      `${SECRET_MARK} `.repeat(2000),
    );
  });

  test.each([
    'Authorization: Bearer TOKEN',
    'api_key = os.environ["KEY_2"]',
    'password = read_password2(prompt)',
    'password: "<your password>"',
    'postgres://user:${PASSWORD}@localhost/db',
    'The secret: nobody votes twice.',
    'A risk-assessment-of-the-2027-programme-for-members-and-others',
    'sha256 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08',
  ])('%s is no secret', async (text) => {
    expect(await findSecrets(text)).toEqual([]);
  });

  test.skipIf(!hasShared)('no real document or vote table raises an alarm', async () => {
    const names = readdirSync(sharedPath('samples'), { recursive: true });
    const files = names.filter((name) => /\.(md|csv|tsv)$/.test(name));
    expect(files.length).toBeGreaterThan(10);
    for (const name of files) {
      const text = sharedText(`samples/${name}`);
      expect(await findSecrets(text), name).toEqual([]);
    }
  });

  test('a refusal names the lines and not the secret', async () => {
    const error = await refuseSecrets(
      `a\r\n${GITHUB_TOKEN}\r\n\r\n${ED25519_KEY}`,
      'The draft',
    ).catch((caught) => caught);
    expect(error.refusal.reason).toBe(
      'The draft seems to hold a secret: line 2 (github credential), line 4 (private key).',
    );
    await expect(refuseSecrets('Nothing here.', 'The draft')).resolves.toBeUndefined();
  });
});

describe('personal data and sums', () => {
  test.each([
    'ada.lovelace+council@mail.example.org',
    'jürgen@bücher.example',
    '+44 20 7946 0958',
    '+1 (415) 555-0132',
    '+14155550132',
    '(415) 555-0132',
    '415-555-0132',
    '020 7946 0958',
    '030/23125000',
    '01 99 00 12 34',
  ])('%s is personal', (value) => {
    expect(found(findPersonalData, `Reach _${value}_`.replaceAll('_', '*') + '.')).toEqual([value]);
  });

  test.each([
    '2027-01-02 07:39:43 +0100',
    '02-01-2027 10',
    'carried 3–0 at 1:11 AM',
    '192.168.100.1000',
    '1798875583',
    '+0.123456789012 and +1.2345678901',
    'react@19.3.0, logo@2x.png, git@host.example',
    '550e8400-0291-4104-0716-446655440000',
  ])('%s is not personal', (text) => {
    expect(findPersonalData(text)).toEqual([]);
  });

  test('sums are found with their currency and scale', () => {
    expect(
      found(findSums, 'Pay $1,250.50, £3 million, 1.200,00 € or USD 40k by 2027, then 12 dollars.'),
    ).toEqual(['$1,250.50', '£3 million', '1.200,00 €', 'USD 40k', '12 dollars']);
  });

  test('scrubText removes both kinds, and scrubSecrets only one', async () => {
    const text = `ada@example.org has ${GITHUB_TOKEN}`;
    expect(await scrubText(text)).toBe(`${PERSONAL_MARK} has ${SECRET_MARK}`);
    expect(await scrubSecrets(text)).toBe(`ada@example.org has ${SECRET_MARK}`);
  });
});

describe('records', () => {
  test('every string is scrubbed, and the rest is kept', async () => {
    const record = { n: 1, ok: true, no: null, list: ['', `a\n"${GITHUB_TOKEN}"`, ['b']] };
    expect(await scrubRecord(record)).toEqual({
      ...record,
      list: ['', `a\n"${SECRET_MARK}"`, ['b']],
    });
  });

  test('keys that scrub to the same mark keep their values', async () => {
    expect(
      await scrubRecord({ 'a@example.org': 1, 'b@example.org': 2, [PERSONAL_MARK]: 3 }),
    ).toEqual({ [`${PERSONAL_MARK} (2)`]: 1, [`${PERSONAL_MARK} (3)`]: 2, [PERSONAL_MARK]: 3 });
  });

  test('a field named as a credential is one', async () => {
    expect(await scrubRecord({ dbPassword: 'open sesame', tokens: '1200', token: 'plus' })).toEqual(
      {
        dbPassword: SECRET_MARK,
        tokens: '1200',
        token: 'plus',
      },
    );
  });

  test('a key split into lines is scrubbed from each', async () => {
    expect(await scrubRecord([...ED25519_KEY.split('\n'), 'after'])).toEqual([
      ...Array(3).fill(SECRET_MARK),
      'after',
    ]);
  });

  test('a key called __proto__ stays a key', async () => {
    const scrubbed = await scrubRecord(JSON.parse('{"__proto__":{"a":"b@example.org"}}'));
    expect(JSON.stringify(scrubbed)).toBe(`{"__proto__":{"a":"${PERSONAL_MARK}"}}`);
  });
});
