import { claimsOn, MEMBERS as SEATED } from '../../claims/council';
import { MEMBERS, REVIEWERS } from '../../roles/callers';

const TAKING_PART = [...MEMBERS, ...REVIEWERS];

async function plantClaims(stage, marked) {
  const { file } = claimsOn(stage);
  const waiting = (what, ...names) => marked(what, names, TAKING_PART);
  const wording = (what, seenBy) => {
    const texts = marked(what, ['statement', 'mechanism', 'prediction', 'killCriteria'], seenBy);
    return { ...texts, prediction: `${texts.prediction} by 10%`, prior: 0.5, basis: 'data' };
  };

  const blind = await file(wording('a replaced wording of a claim'));
  const { revision: expects } = await blind.desk();
  await blind.act('reword', 'alder', { expects, ...wording('a claim', TAKING_PART) });
  const { sealed } = marked('a preregistration', ['sealed']);
  await blind.act('preregister', 'alder', { preregistration: `${sealed} by 10%` });
  await blind.act('recuse', 'cedar', waiting('a recusal', 'reason'));
  await blind.open();
  await blind.act('judge', 'briar', { credence: 0.3, ...marked('a blind take', ['take']) });

  const { act, open } = await file();
  await open();
  for (const who of SEATED)
    await act('judge', who, { credence: 0.5, ...waiting('a take', 'take') });
  const { objection } = await act('object', 'briar', {
    weight: 'minor',
    ...waiting('an objection', 'steelman', 'objection', 'resolvedBy'),
  });
  await act('answer', 'alder', { objection, ...waiting('an answer', 'answer') });
  await act('rule', 'member', { objection, ruling: 'sustained', ...waiting('a ruling', 'reason') });
  await act('analyse', 'cedar', marked('a lone analysis', ['query', 'rows', 'finding']));
  await act('propose', 'member', { proposal: 'R1', ...waiting('a proposal', 'reason') });
  await act('countersign', 'briar', { decision: 'countersign', ...waiting('a hold', 'reason') });
  await act('vote', 'cedar', { vote: 'reject', confidence: 1, ...waiting('a vote', 'reason') });
  const { citation, link } = waiting('a citation', 'citation', 'link');
  const cited = { source: 'replication', citation, link: `https://example.org/${link}` };
  await act('cite', 'authorized', cited);

  const struck = await file();
  await struck.act('strike', 'architect', waiting('a strike', 'cause', 'caughtBy'));
}

async function plantImpact({ site, cast }, marked) {
  for (const [what, seenBy] of [
    ['an impact entry', []],
    ['an impact entry up for release', REVIEWERS],
  ]) {
    const parts = ['indicator', 'benefits', 'harms', 'evidence', 'interpretation'];
    const entry = { stakes: 'low', ...marked(what, parts, seenBy) };
    const { number } = await site.run('impact.record', entry, cast.cedar);
    const current = async () => ({
      number,
      expects: (await site.ask('impact.get', { number })).revision,
    });
    await site.run('impact.view', { number, purpose: 'Verifying' }, cast.authorized);
    const { link, ...check } = marked(what, ['note', 'outsider', 'link'], seenBy);
    await site.run(
      'impact.verify',
      { ...(await current()), ...check, tier: 'outside', link: `https://example.org/${link}` },
      cast.authorized,
    );
    if (seenBy.length > 0) await site.run('impact.release', await current(), cast.architect);
  }
}

export async function plant(stage, planter) {
  const marked = (what, names, seenBy) =>
    Object.fromEntries(names.map((name) => [name, planter.marker(`${what}: ${name}`, seenBy)]));
  await plantClaims(stage, marked);
  await plantImpact(stage, marked);
}
