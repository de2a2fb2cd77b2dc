import { OVERALL } from '@/lib/status/entry';
import { REVIEWERS } from '../../roles/callers';

export async function plant({ site, cast }, planter) {
  const texts = (what, seenBy) => ({
    title: planter.marker(`${what}: title`, seenBy),
    note: planter.marker(`${what}: note`, seenBy),
  });
  const drafts = await site.ask('status.drafts', {}, cast.clerk);
  const first = {
    expects: drafts.find(({ id }) => id === OVERALL).revision,
    ...texts('a replaced status'),
  };
  const { revision } = await site.run('status.draft-overall', first, cast.clerk);
  await site.run(
    'status.draft-overall',
    { expects: revision, ...texts('a draft status', REVIEWERS) },
    cast.clerk,
  );
  await site.run(
    'status.draft-gate',
    { tier: 'tested', ...texts('a draft gate', REVIEWERS) },
    cast.clerk,
  );

  const clause = drafts.find(({ claim }) => claim.kind === 'clause');
  const note = planter.marker('a draft note on a clause', REVIEWERS);
  await site.run(
    'status.draft-clauses',
    { ...clause.claim, clauses: [clause.id], expects: clause.revision, note },
    cast.clerk,
  );
  const reason = planter.marker('the reason for a challenge', REVIEWERS);
  await site.run('status.challenge', { status: OVERALL, reason }, cast.member);
  planter.paths.push('/status/badge.svg', '/status/embed');
}
