import { expect, test } from 'vitest';
import { z } from 'zod';
import { time } from '@/lib/schema';
import { readForm } from '@/server/forms/read-form';
import { query } from '@/server/runner/operation';
import { refusal } from '../support/site';

const input = z.object({
  text: z.string().optional(),
  count: z.int().optional(),
  yes: z.boolean().default(false),
  at: time.optional(),
  tags: z.array(z.string()).optional(),
  rows: z.array(z.object({ name: z.string(), size: z.int().nullable() })).optional(),
  byName: z.record(z.string(), z.int()).optional(),
});
const operation = query({ summary: '', allow: 'anyone', input, run: () => null });

function read(...fields) {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  return readForm(operation, form, async () => 'America/Chicago');
}

test('fields take the types of the input, and empty or unknown ones are left out', async () => {
  expect(
    await read(
      ['text', '007\r\nnext'],
      ['count', ' 12'],
      ['yes', 'true'],
      ['at', '2030-01-01T06:00'],
      ['tags', 'a'],
      ['tags', 'b'],
      ['rows.10.name', 'last'],
      ['rows.1.name', ''],
      ['rows.2.size', '3'],
      ['byName.x', '1'],
      ['$ACTION_ID', 'x'],
      ['__proto__.polluted', 'x'],
    ),
  ).toEqual({
    text: '007\nnext',
    count: 12,
    yes: true,
    at: Date.UTC(2030, 0, 1, 12) / 1000,
    tags: ['a', 'b'],
    rows: [{ size: 3 }, { name: 'last' }],
    byName: { x: 1 },
  });
});

test('a file keeps its bytes, and one in another encoding is read only when that is named', async () => {
  expect(await read(['text', new File(['\uFEFFa\r\nb'], 'a.md')])).toEqual({
    text: '\uFEFFa\r\nb',
  });
  const latin = new File([Uint8Array.of(0x63, 0x61, 0x66, 0xe9)], 'a.md');
  expect((await refusal(read(['text', latin]))).next).toContain('encoding');
  expect(await read(['text', latin], ['encoding', 'windows-1252'])).toEqual({ text: 'café' });
});

test('a date that never was, and a form past the limit, are refused by name', async () => {
  expect((await refusal(read(['at', '2030-02-30']))).fields[0].path).toBe('at');
  expect((await refusal(read(['text', 'x'.repeat(1024 * 1024 + 1)]))).reason).toContain('1 MB');
});
