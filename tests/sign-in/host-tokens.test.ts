import { expect, test } from 'vitest';
import { enrolledSite } from './support';

test('the scopes of a token from the host do not tell that an officer takes part in sessions', async () => {
  const { site, change } = await enrolledSite();
  await change('member', { roles: ['member', 'participant'] });
  async function kindLogged(handle, scopes) {
    const index = site.head.size;
    await site.run('accounts.token', { handle, scopes }, 'host');
    return (await site.store.reader.entry.findUnique({ where: { index } })).kind;
  }
  expect(await kindLogged('member', ['motions:write', 'sessions:read'])).toBe('private');
  expect(await kindLogged('member', ['*:read'])).toBe('pass.issued');
  expect(await kindLogged('architect', ['sessions:read'])).toBe('pass.issued');
});
