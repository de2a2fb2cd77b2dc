// The commands and fields that neither the example nor the leak test's plants use. Plain text given
// here is made hostile on its way in; text that must match something is hostile from the start.
import { approveRedactions } from '@/content/example/editions';
import { recordedResult } from '@/content/example/register';
import { openMotion } from '@/content/example/votes-holding';
import { CLAIM, claimsOn } from '../claims/council';
import { change } from '../settings/change';
import { DAY, newSite, publish, refusal } from '../support/site';
import { MARKUP } from './mixing';

const reason = 'For a reason';
const hostile = (words) => `=zqh(1) ${words} ${MARKUP}`;
/** For text that is matched as it is written, or stands in a cell. */
const tagged = (words) => `${words} <zqh zqh=1>`;

async function emergency({ site, cast }) {
  const { id } = await site.run(
    'emergencies.declare',
    { notice: 'A flood', hours: 1 },
    cast.architect,
  );
  await site.run('emergencies.extend', { id, notice: 'It rises', hours: 2 }, cast.architect);
  await site.run('emergencies.end', { id, notice: 'It fell' }, cast.architect);
}

async function rulings(stage) {
  const { site, cast } = stage;
  const proposal = { kind: 'governance', title: 'Paint', text: 'Paint the hall' };
  const motion = await openMotion(stage, 'member', {
    ...proposal,
    ...{ stakes: 'irreversible', confidential: true },
  });
  await motion.rule('motions.waive', { rule: 'argument-first', reason });
  await motion.rule('motions.waive', { rule: 'steward-last', reason });
  await motion.absent('alder');
  for (const voter of ['member', 'briar', 'cedar']) await motion.cast(voter, ['approve'], reason);
  await motion.rule('motions.cannot-wait', { reason });
  await motion.rule('motions.decide', { decision: 'declined', reason });
  await site.run('motions.view', { id: motion.id, purpose: reason }, cast.authorized);
}

async function handbook({ site, cast }) {
  const { id: document } = await site.run('documents.add', {}, cast.clerk);
  const file = [
    `# ${hostile('Handbook')}`,
    `## Article 1. ${tagged('Scope')}`,
    `1. ${tagged('Miller')} and ${tagged('Baker')} keep Article 1. ${MARKUP}`,
    `<a href="javascript:zqh" title="zqh" zqh=1>a</a> [b](javascript:zqh '"><zqh>') ![<zqh>](zqh)`,
    '```zqh"><zqh>\n</code></pre><zqh>\n```',
  ].join('\n\n');
  const passage = (words) => ({ words: tagged(words), category: 'personal', reason });
  const draft = { document, expects: 0, file, summary: reason, passages: [passage('Miller')] };
  await refusal(site.run('drafts.save', { ...draft, reclassify: [tagged('a')] }, cast.clerk));
  await site.run('drafts.save', draft, cast.clerk);
  await approveRedactions({ site, cast });
  await publish({ site, cast });
  const override = { document, key: tagged('a'), action: 'unlink' };
  await refusal(site.run('documents.override', override, cast.architect));
  await site.run('withdrawals.redact', passage('Baker'), cast.clerk);
  await approveRedactions({ site, cast });
}

async function imports({ site, cast }) {
  const [option, title] = [tagged('Oak'), tagged('=zqh(1) Timber')];
  const source = `Motion,Member,Vote\n${title},${tagged('=zqh(1) Elm')},${option}\n${title},Alder,${option}`;
  const map = ['cell:2:3=option', 'cell:3:3=option', `title=${title}`];
  const file = { source, fileName: `${tagged('votes')}.csv`, map };
  await site.run('import.preview', file, cast.architect);
  await refusal(site.run('import.file', { ...file, digest: tagged('a') }, cast.architect));
  await site.run('import.file', file, cast.architect);
  const items = [{ title: 'The roof', tally: '2-1' }];
  await site.run('import.past-motion', { title: 'Repairs', items }, cast.architect);
}

async function register({ site, cast }) {
  const result = JSON.parse(recordedResult());
  Object.assign(result.clauses[1], {
    code: [{ path: hostile('A file'), missing: false }],
    tests: [{ name: hostile('A test'), outcome: 'passed' }],
    ...{ note: hostile('A note'), label: hostile('A label') },
  });
  await site.run('register.submit', { result: JSON.stringify(result) }, cast.reporter);
}

async function session({ site, cast }) {
  const [model, anything] = ['A model', { [hostile('A key')]: hostile('A value') }];
  const record = {
    ...{ id: 'every field', title: 'A task', members: [{ id: 'm' }], metadata: anything },
    solutions: [{ label: 'A', model, files: [{ path: 'a', language: 'js', content: 'a' }] }],
    tribunal: { model },
    rounds: [{ ballots: [{ member: 'm', model, approves: ['A'] }] }],
    audit: [{ at: 0, event: 'Begun', details: anything }],
  };
  const submit = (participant, id = record.id) =>
    site.run('sessions.submit', { ...record, id, participant }, cast.reporter);
  await submit({ account: cast.participant.account });
  const ref = hostile('A newcomer');
  await submit({ ref }, 'another');
  await site.run('sessions.link', { ref }, cast.reporter);
}

async function release({ site, cast }) {
  const words = tagged('Cooper');
  const stub = { title: 'A visit', reason, details: hostile(`${words} called.`) };
  const { id } = await site.run('restricted.create', stub, cast.architect);
  const [{ revision: expects }] = (await site.ask('restricted.list', {})).items;
  const redactions = [{ words, category: 'personal' }];
  await site.run('restricted.release', { id, expects, redactions }, cast.architect);
}

async function others(stage) {
  const { site, cast, clock } = stage;
  await change(stage, { titles: { clerk: hostile('Clerk').slice(0, 60) } });
  const account = cast.neighbour.account;
  const { revision: expects } = await site.ask('accounts.get', { account }, cast.architect);
  await site.run(
    'accounts.change',
    { account, expects, roles: ['participant'], name: 'Nextdoor' },
    cast.architect,
  );
  const token = { label: 'Reading', days: 1, access: 'read' };
  await site.run('tokens.create', token, cast.architect);
  await refusal(site.run('tokens.create', { ...token, areas: [tagged('a')] }, cast.architect));

  const claim = await claimsOn(stage).file();
  await claim.act('reword', 'alder', { ...CLAIM, expects: (await claim.desk()).revision });

  const terms = { scopes: ['errata:write'], until: clock.now + DAY, purpose: reason };
  const holder = cast.cedar.account;
  const { grant } = await site.run('grants.issue', { holder, ...terms }, cast.architect);
  await site.run('grants.close', { grant, reason }, cast.cedar);

  const challenge = { feature: 'Bell', approval: reason, danger: undefined };
  const { id } = await site.run('challenges.raise', challenge, cast.briar);
  await site.run('challenges.suspend', { id, danger: reason }, cast.briar);

  const [withdrawal] = (await site.ask('withdrawals.list', {})).items;
  await site.run('withdrawals.open', { id: withdrawal.id, purpose: reason }, cast.authorized);
}

async function declined({ site, cast }) {
  const submitted = await site.run('review.submit', {}, cast.clerk);
  const check = { expects: submitted.revision, verdict: 'pass' };
  const { revision: expects } = await site.run('review.check', check, cast.verifier);
  await site.run('review.decline', { expects, reason }, cast.architect);
}

export async function playScenes(stage) {
  // A site is made only once, so these go to one of their own.
  await newSite({ titles: { clerk: 'Clerk' }, documents: [{ source: '# A\n', file: 'a.md' }] });
  for (const scene of [handbook, rulings, imports, register, session, release, others, declined])
    await scene(stage);
  await publish(stage);
  await emergency(stage);
}
