// Everyday work, which can be done any number of times.
import { draft } from '@/content/example/editions';
import { sessionRecord } from '@/content/example/session-record';
import { tiedSlugs } from '@/content/example/session-stories';
import type { Stage } from '@/content/example/stage';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { newId } from '@/server/ids';
import { publishBulk } from '../large/generate';
import { question } from './occasions/steps';

async function holdMotions(stage: Stage) {
  const { site, cast } = stage;
  const { revision } = await site.ask('motions.terms', {}, cast.architect);
  await site.run('motions.set-procedure', { steward: false, expects: revision }, cast.architect);
  await site.run('motions.reserve', {}, cast.clerk);
  const held = await openMotion(stage, 'alder', question);
  for (const voter of VOTERS) await held.cast(voter, ['approve'], 'We are out of room.');
  await held.rule('motions.decide', { decision: 'ratified' });
  await site.run('motions.note', { id: held.id, note: 'It was delivered.' }, cast.clerk);

  const cut = await openMotion(stage, 'alder', question);
  await cut.absent('cedar');
  await cut.rule('motions.close-early', { reason: 'It was asked twice.' });
  await cut.rule('motions.next-round', {});
  await cut.rule('motions.close-early', { reason: 'It was asked twice.' });
  await cut.rule('motions.decide', { decision: 'declined', reason: 'It was asked twice.' });
  const expects = (await site.ask('motions.terms', {}, cast.architect)).revision;
  await site.run('motions.set-procedure', { steward: true, expects }, cast.architect);
}

async function publishEdition(stage: Stage) {
  const words = `The key is number ${newId().slice(0, 8)}`;
  await draft(stage, (source) => ({
    source: `${source}\n${words}.\n`,
    summary: 'A note on the key.',
    passages: [{ words, category: 'personal', reason: 'It would open the door.' }],
  }));
  await publishBulk(stage);
}

async function keepRestricted({ site, cast }: Stage) {
  const record = { title: 'An incident', reason: 'Still open', details: 'What happened.' };
  const { id } = await site.run('restricted.create', record, cast.authorized);
  await site.run('restricted.view', { id, purpose: 'Checking the fix' }, cast.authorized);
}

async function takePart({ site, cast }: Stage) {
  const ref = newId();
  await site.run('sessions.submit', sessionRecord(ref, ref), cast.reporter);
  await site.run('sessions.link', { ref }, cast.reporter);
  const own = { ...tiedSlugs, id: newId(), participant: { account: cast.participant.account } };
  const { id } = await site.run('sessions.submit', own, cast.reporter);
  await site.run('sessions.contribute', { on: true }, cast.participant);
  await site.run('sessions.open', { id, purpose: 'Answering a question' }, cast.authorized);
  await site.run('sessions.erase', { id }, cast.participant);
}

export const routine = [holdMotions, publishEdition, keepRestricted, takePart];
