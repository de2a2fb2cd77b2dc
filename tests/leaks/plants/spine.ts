import { ARCHITECT, AUTHORIZED, REVIEWERS } from '../../roles/callers';
import { publish } from '../../support/site';

async function restrict({ site, cast }, details) {
  const { id } = await site.run(
    'restricted.create',
    { title: 'A stub', reason: 'A reason', details },
    cast.authorized,
  );
  const [{ revision }] = (await site.ask('restricted.list', {})).items;
  return { id, expects: revision };
}

export async function plantPublished(stage, planter) {
  const words = planter.marker('a passage left out of a release');
  const record = await restrict(stage, `The weakness lay in ${words}, and is mended.`);
  await stage.site.run(
    'restricted.release',
    { ...record, redactions: [{ words, category: 'security' }] },
    stage.cast.architect,
  );
  await publish(stage);
}

export async function plant(stage, planter) {
  const { site, cast } = stage;
  const { id } = await restrict(stage, planter.marker('restricted details'));
  await site.run(
    'restricted.view',
    { id, purpose: planter.marker('the purpose of a view', AUTHORIZED) },
    cast.architect,
  );

  const waiting = await restrict(
    stage,
    planter.marker('a release that waits for review', REVIEWERS),
  );
  await site.run('restricted.release', waiting, cast.architect);

  const withdrawn = await restrict(stage, planter.marker('a release that was thought better of'));
  await site.run('restricted.release', withdrawn, cast.architect);
  await site.run(
    'restricted.extend',
    { ...withdrawn, days: 30, reason: 'Not yet' },
    cast.architect,
  );

  planter.paths.push('/reviews/1', '/api/v1/openapi.json');
  const label = planter.marker('what a token is called', ['participant']);
  await site.run('tokens.create', { label, access: 'read' }, cast.participant);

  const account = {
    handle: planter.marker('a sign-in name', ARCHITECT),
    email: `${planter.marker('an e-mail address', ARCHITECT)}@example.org`,
    name: planter.marker('a participant’s name'),
  };
  await site.run('accounts.invite', { ...account, roles: ['participant'] }, cast.architect);
}

export async function plantLast({ site, cast }, planter) {
  const aside = (field) => planter.marker(field, REVIEWERS);
  const { revision } = await site.run(
    'review.submit',
    { note: aside('a note to the verifier') },
    cast.clerk,
  );
  const check = {
    verdict: 'send-back',
    findings: [aside('a finding')],
    note: aside('a verifier’s note'),
  };
  await site.run('review.check', { expects: revision, ...check }, cast.verifier);
  const finding = (await site.ask('review.desk', {}, cast.clerk)).review.findings.at(-1).id;
  await site.run('review.dispute', { finding, reason: aside('a dispute') }, cast.clerk);
  await site.run(
    'review.rule',
    { finding, ruling: 'upheld', reason: aside('a ruling') },
    cast.architect,
  );
}
