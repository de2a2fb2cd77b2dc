import { expect, test } from 'vitest';
import { clientOf } from '@/server/http/forwarded';
import { isCrossSite, securityHeaders } from '@/server/http/guard';

test.each([
  ['192.0.2.1:50412', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:DB8:0:1:aaaa:b:c:d', '2001:db8:0:1::/64'],
  ['[2001:0db8::1:2:3:4:5]:443', '2001:db8:0:1::/64'],
  ['fe80::1%a:b:c:d:e:f:g:h', 'fe80:0:0:0::/64'],
])('a client at %s is counted as %s', (seen, address) => {
  const request = { headers: { 'x-forwarded-for': `198.51.100.1, ${seen}` }, socket: {} };
  expect(clientOf(request, 1)).toBe(address);
});

test.each([
  [{}, false],
  [{ origin: 'https://record.test' }, false],
  [{ origin: 'http://inner:3000' }, false],
  [{ origin: 'https://alias.test', 'sec-fetch-site': 'same-origin' }, false],
  [{ origin: 'https://blog.record.test', 'sec-fetch-site': 'same-site' }, true],
  [{ origin: 'https://record.test.elsewhere.test' }, true],
  [{ origin: 'http://inner:3001' }, true],
  [{ origin: 'null' }, true],
])('%j is from another site: %s', (headers, expected) => {
  const request = { headers: { host: 'inner:3000', ...headers } };
  expect(isCrossSite(request, new URL('https://record.test'))).toBe(expected);
});

test('a site without HTTPS does not tell browsers to insist on it', () => {
  expect(securityHeaders(new URL('http://record.test'), '')).not.toHaveProperty(
    'strict-transport-security',
  );
});
