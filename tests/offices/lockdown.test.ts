import { expect, test } from 'vitest';
import { DAY, publish } from '../support/site';
import { council, ERRATUM } from './support';

const TERMS = {
  ...{ title: 'Members draft', criteria: 'C', transferred: 'T', retained: 'R', reversal: 'V' },
  ...{ ballots: 2, days: 60 },
};

const lockDown = ({ run }) => run('emergencies.lock-down', { notice: 'A breach.' });

async function stated(it) {
  await it.run('handover.draft', TERMS, 'clerk');
  await publish(it);
  return async () => ({ stage: 1, expects: (await it.ask('handover.get', { stage: 1 })).revision });
}

test('in a lockdown no seat, grant, lease, succession or stage begins, and each does afterwards', async () => {
  const it = await council();
  const { run, id, clock } = it;
  const stage = await (await stated(it))();
  const office = await it.office();
  const offer = (await run('offices.offer', { office, holder: id('cedar') })).id;
  const grant = await it.grant('cedar', { leasable: true });
  await run('successors.name', { holder: id('member') });
  const terms = { holder: id('briar'), scopes: ['errata:write'], purpose: 'Help.' };
  const acts = [
    ['offices.define', { title: 'Warden', powers: 'Keys.', termDays: 9 }],
    ['offices.offer', { office: 'clerk', holder: id('briar') }],
    ['offices.claim', { offer, expects: (await it.desk(office)).revision }, 'cedar'],
    ['offices.hand-over', { holder: id('authorized'), handoff: 'Yours.' }],
    ['grants.issue', { ...terms, until: clock.now + DAY }],
    ['grants.lease', { ...terms, grant }, 'cedar'],
    ['successors.name', { holder: id('authorized') }],
    ['successors.step-in', {}, 'member'],
    ['handover.begin', stage],
  ];

  const lockdown = await lockDown(it);
  for (const act of acts) expect(await it.refused(...act), act[0]).toBe('lockdown.grant');
  const confirming = { ...stage, motion: lockdown.id };
  expect(await it.refused('handover.confirm', confirming)).toBe('lockdown.grant');

  await run('emergencies.lift', { id: lockdown.id, notice: 'Safe.' });
  for (const act of acts) await run(...act);
});

test('in a lockdown a grant runs until it is revoked, and every kind of authority can be ended', async () => {
  const it = await council();
  const { run, ask, id } = it;
  const at = await stated(it);
  await run('handover.begin', await at());
  const [own, steward] = [
    await it.seat(await it.office(), 'cedar'),
    await it.seat('clerk', 'briar'),
  ];
  const offer = (await run('offices.offer', { office: 'clerk', holder: id('member') })).id;
  const grants = [
    await it.grant('cedar'),
    await it.grant('reporter'),
    await it.grant('member', { stage: 1 }),
  ];
  await run('successors.name', { holder: id('member') });

  await lockDown(it);
  await run('errata.draft', ERRATUM, 'cedar');
  await run('grants.revoke', { grant: grants[0] }, 'authorized');
  await run('grants.confirm-stopped', { grant: grants[0], evidence: 'It is off.' });
  await run('grants.close', { grant: grants[1] }, 'reporter');
  await run('handover.reverse', { ...(await at()), reason: 'The breach.' });
  await run('offices.release', { ...own, handoff: 'Nothing is open.' }, 'cedar');
  await run('offices.vacate', { ...steward, reason: 'The breach.' });
  await run('offices.end-offer', { offer });
  await run('successors.remove', { holder: id('member') });

  for (const grant of grants) expect((await ask('grants.get', { grant })).state).toBe('revoked');
  expect(await it.refused('errata.draft', ERRATUM, 'cedar')).toBe('access.grant-ended');
  expect(await it.roles('briar')).not.toContain('clerk');
  expect((await ask('successors.list')).items).toEqual([]);
});
