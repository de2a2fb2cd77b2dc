import { tiedSlugs } from '@/content/example/session-stories';
import type { Stage } from '@/content/example/stage';
import { newId } from '@/server/ids';

export async function accounts({ site, cast: { architect } }: Stage) {
  const handle = `guest-${site.head.size}`;
  const guest = { name: 'A guest', roles: ['authorized' as const] };
  const { id: account } = await site.run('accounts.invite', { handle, ...guest }, architect);
  const { revision: expects } = await site.ask('accounts.get', { account }, architect);
  await site.run('accounts.change', { account, expects, ...guest, name: 'A visitor' }, architect);
  await site.run('accounts.link', { handle }, architect);
  await site.run('accounts.token', { handle }, 'host');
  await site.run('accounts.reset', { handle }, 'host');
  await site.run('successors.name', { holder: account }, architect);
  await site.run('successors.remove', { holder: account }, architect);
  await site.run('accounts.revoke', { account }, architect);
}

export async function tokens({ site, cast: { member } }: Stage) {
  await site.run('tokens.create', { label: 'A script', access: 'read' }, member);
  const where = { account: member.account, label: 'A script' };
  const { id } = await site.store.reader.pass.findFirstOrThrow({ where });
  await site.run('tokens.revoke', { id }, member);
}

export async function settings({ site, cast: { architect } }: Stage) {
  const { name, url, revision: expects } = await site.ask('settings.get', {});
  await site.run('settings.change', { name, url, expects, notice: newId() }, architect);
  await site.run('mirror.place', { url: 'https://mirror.example' }, architect);
  await site.run('mirror.record', { size: site.head.size }, architect);
  await site.run('mirror.forget', {}, architect);
  const { id: document } = await site.run('documents.add', {}, architect);
  await site.run('documents.place', { document, place: 9 }, architect);
}

export async function host({ site }: Stage) {
  await site.run('accounts.second-factor', { required: false }, 'host');
  await site.run('backup.record', { encrypted: true }, 'host');
}

export async function sessions({ site, cast }: Stage) {
  const told = { ...tiedSlugs, id: newId(), participant: { account: cast.participant.account } };
  const { id } = await site.run('sessions.submit', told, cast.reporter);
  await site.run(
    'sessions.decide',
    { id, solution: tiedSlugs.solutions?.[0]?.label ?? '' },
    cast.participant,
  );
}

/** On the large site, the first of these erases thousands of sessions. */
export const erasure = ({ site, cast }: Stage) =>
  site.run('sessions.erase-all', {}, cast.participant);
