import { expect, test } from 'vitest';
import { STALLED_DAYS } from '@/lib/claims/turns';
import { DAY } from '../support/site';
import { council } from './council';

test.each(['author', 'recused'])(
  'an architect who is the %s closes a stage only once the trial has stalled',
  async (party) => {
    const { site, cast, clock, file } = await council();
    const { account } = cast.architect;
    const { revision: expects, name } = await site.ask('accounts.get', { account }, cast.architect);
    const change = { account, expects, name, roles: ['architect', 'member'] };
    await site.run('accounts.change', change, cast.architect);
    const { act, refused, open, desk } = await file({}, party === 'author' ? 'architect' : 'alder');
    if (party === 'recused') await act('recuse', 'architect', { reason: 'I have a stake.' });
    await open();

    clock.now += STALLED_DAYS * DAY - 1;
    await act('judge', 'briar', { credence: 0.1, take: 'No.' });
    clock.now += STALLED_DAYS * DAY - 1;
    expect(await refused('close', 'architect', { stage: 'blind' })).toBe('claims.party');
    expect((await desk()).closesFrom).toBe(clock.now + 1);
    clock.now += 1;
    expect((await desk()).closesFrom).toBeNull();
    await act('close', 'architect', { stage: 'blind' });

    expect(await refused('close', 'architect', { stage: 'debate' })).toBe('claims.party');
    clock.now += STALLED_DAYS * DAY;
    expect(await act('close', 'architect', { stage: 'debate' })).toMatchObject({ stage: null });
  },
);
