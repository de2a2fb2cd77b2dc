import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  endOfLocalDay,
  formatDate,
  formatTime,
  isoTime,
  localDateTime,
  parseLocal,
} from '@/lib/time';

const at = (iso) => Date.parse(iso) / 1000;

test('a time is shown on the zone’s clocks, with the zone named', () => {
  expect(formatTime(at('2030-07-01T03:05:00Z'), 'America/Chicago')).toBe('30 June 2030, 22:05 CDT');
  expect(formatTime(at('2030-01-01T00:00:00Z'), 'UTC')).toBe('1 January 2030, 00:00 UTC');
  expect(formatDate(at('2030-12-31T19:00:00Z'), 'Asia/Kolkata')).toBe('1 January 2031');
  expect(isoTime(0)).toBe('1970-01-01T00:00:00Z');
});

test.each([
  ['2030-07-01', 'America/Chicago', '2030-07-01T05:00:00Z'],
  [' 2030-07-01 09:30 ', 'Asia/Kolkata', '2030-07-01T04:00:00Z'],
  ['2030-07-01T09:30:15', 'UTC', '2030-07-01T09:30:15Z'],
  // The clocks went from midnight straight to one.
  ['2018-11-04', 'America/Sao_Paulo', '2018-11-04T03:00:00Z'],
])('%s in %s is %s', (text, zone, iso) => {
  expect(parseLocal(text, zone)).toBe(at(iso));
});

test.each([
  '',
  '2030-02-30',
  '01/02/2030',
  '2030-07-01T25:00',
  '2030-07-01T09:30Z',
  '2030-03-10T02:30',
])('"%s" is no time in Chicago', (text) => expect(parseLocal(text, 'America/Chicago')).toBeNull());

test('a day ends when the next begins, however long it was', () => {
  expect(endOfLocalDay('2030-03-10', 'America/Chicago')).toBe(at('2030-03-11T04:59:59Z'));
  expect(endOfLocalDay('2030-11-03', 'America/Chicago')).toBe(at('2030-11-04T05:59:59Z'));
});

test('what a field shows reads back as the same time on the clock', () => {
  const zone = fc.constantFrom('UTC', 'America/Chicago', 'Australia/Lord_Howe', 'Asia/Kathmandu');
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 4e9 }), zone, (time, zone) => {
      const shown = localDateTime(time, zone);
      expect(localDateTime(parseLocal(shown, zone), zone)).toBe(shown);
    }),
    { seed: 1 },
  );
});
