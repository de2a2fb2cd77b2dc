import { expect, test, vi } from 'vitest';
import { describeFault, logger, Outage } from '@/server/logger';

const TRACE = 'Telling words\n    at telling (/home/telling/secret.js:1:1)';

test('a fault is described by its place, and never by a message that looks like one', () => {
  const reworded = Object.assign(new Error(TRACE), { message: 'words' });
  for (const error of [new Error(TRACE), reworded, Object.assign(new Error(), { code: TRACE })])
    expect(JSON.stringify(describeFault(error))).not.toMatch(/telling/i);
  for (const error of [new Error(TRACE), new Error()])
    expect(describeFault(error).at[0]).toContain('log.test.ts');
});

test('work that keeps failing is logged once for each cause, and once when it works again', () => {
  const [faults, notes] = ['error', 'info'].map((level) =>
    vi.spyOn(logger, level).mockImplementation(() => {}),
  );
  const outage = new Outage('trying');
  outage.passed();
  for (const code of ['ENOSPC', 'ENOSPC', 'EROFS'])
    outage.failed(Object.assign(new Error(), { code }));
  outage.passed();
  outage.passed();
  expect(faults.mock.calls.map(([{ code }]) => code)).toEqual(['ENOSPC', 'EROFS']);
  expect(faults.mock.calls[0][0].cause).toBe('The disk is full.');
  expect(notes).toHaveBeenCalledOnce();
  vi.restoreAllMocks();
});
