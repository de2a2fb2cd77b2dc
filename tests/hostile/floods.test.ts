import { expect, test } from 'vitest';
import { MOST_KEYS, Throttle } from '@/server/throttle';
import { refusal } from '../support/site';

test('a flood of distinct addresses pushes out the quiet counters, and not one in use', async () => {
  const throttle = new Throttle('tries', 1, 900);
  for (const address of ['quiet', 'insistent']) await throttle.count(address);
  for (let address = 0; address < 2 * MOST_KEYS; address++) {
    await throttle.count(String(address));
    if (address % 1000 === 0) expect((await refusal(throttle.count('insistent'))).status).toBe(429);
  }
  expect(throttle.limiter._memoryStorage._storage.size).toBe(MOST_KEYS);
  await expect(throttle.count('quiet')).resolves.toBeUndefined();
});
