import { REVIEWERS } from '../../roles/callers';

export async function plant({ site, cast }, planter) {
  const marked = (what, names, seenBy) =>
    Object.fromEntries(names.map((name) => [name, planter.marker(`${what}: ${name}`, seenBy)]));
  const parts = ['wrong', 'right', 'cause', 'caughtBy', 'note'];
  const draft = (input) => site.run('errata.draft', { state: 'verified', ...input }, cast.clerk);

  await site.run(
    'errata.report',
    marked('a reader’s report', ['wrong', 'right', 'note', 'caughtBy'], REVIEWERS),
    null,
  );
  const { id, revision } = await draft(marked('a replaced draft of an erratum', parts));
  await draft({ id, expects: revision, ...marked('a draft of an erratum', parts, REVIEWERS) });

  const published = await site.ask('errata.get', { number: 1 });
  const { revision: expects } = await site.ask(
    'errata.for-editing',
    { id: published.id },
    cast.clerk,
  );
  await draft({
    id: published.id,
    expects,
    ...marked('a change to a published erratum', parts, REVIEWERS),
  });
  planter.paths.push('/errata/report/sent');
}
