import { expect } from 'vitest';
import { inviteCast } from '@/content/example/cast';
import { createExample } from '@/content/example/create';
import { refusalOf } from '@/lib/refusal';
import { createSite } from '@/server/site/open';
import { atEnd } from './at-end';
import { newLocation } from './database';

export { publish } from '@/content/example/stage';

export { DAY } from '@/lib/time';
export const START = Date.UTC(2030, 0, 1) / 1000;

export { atEnd };

export async function emptyLocation() {
  const location = await newLocation();
  atEnd(() => location.remove());
  return location;
}

async function world(make) {
  const location = await emptyLocation();
  const clock = { now: START };
  const made = await make(location, () => clock.now);
  atEnd(() => made.site.close());
  return { ...made, location, clock };
}

/** A bare site with an account for every role. Set `clock.now` to move its time. */
export const newSite = (settings = {}) =>
  world(async (location, clock) => {
    const input = { name: 'Test council', url: 'http://record.test', ...settings };
    const { site, architect, link } = await createSite(location, input, clock);
    return { site, link, cast: await inviteCast(site, architect) };
  });

export const newExample = () =>
  world((location, clock) => createExample(location, 'http://record.test', clock));

/** The refusal that a call ends in. The test fails if it ends in anything else. */
export async function refusal(call) {
  const error = await call.then(
    () => expect.unreachable('It was not refused.'),
    (error) => error,
  );
  if (!refusalOf(error)) throw error;
  return refusalOf(error);
}
