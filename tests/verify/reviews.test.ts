// Each forgery is appended and signed by the site itself, so only the rules can catch it.
import { expect, test } from 'vitest';
import { bodiesErased, bodiesReissued } from '@/server/bodies/kinds';
import { importDocument, parseImported } from '@/server/documents/publish';
import { editionPublished } from '@/server/documents/kinds';
import { erratumPublished } from '@/server/errata/kinds';
import { releaseCut } from '@/server/restricted/kinds';
import { reviewApproved, reviewPassed } from '@/server/review/kinds';
import { publish } from '../support/site';
import { chartered, faultIn, forge, lastOfKind, readerOf } from './reader';

const ERRATUM = {
  state: 'verified',
  wrong: 'ten',
  right: 'twelve',
  cause: 'A slip',
  caughtBy: 'A reader',
};

/** A site with an erratum that the clerk has submitted. */
async function submitted() {
  const stage = await chartered();
  const { site, cast } = stage;
  const erratum = await site.run('errata.draft', ERRATUM, cast.clerk);
  const { revision } = await site.run('review.submit', {}, cast.clerk);
  const candidate = await site.store.reader.candidate.findFirstOrThrow();
  const signed = { review: 1, candidates: [candidate.id], bodies: candidate.bodies.split(' ') };
  const pass = () =>
    site.run('review.check', { expects: revision, verdict: 'pass' }, cast.verifier);
  const as = async (who, run) => (await forge(stage, cast[who], run)).entries.at(-1);
  const approve = (facts = signed, who = 'architect') =>
    as(who, (act) => act.append(reviewApproved, facts, {}));
  const alsoHold = async (who, ...roles) => {
    const { revision: expects } = await site.store.reader.account.findUnique({
      where: { id: cast[who].account },
    });
    await site.run(
      'accounts.change',
      { account: cast[who].account, expects, name: who, roles },
      cast.architect,
    );
  };
  return {
    ...stage,
    erratum,
    signed,
    pass,
    as,
    approve,
    alsoHold,
    edition: await lastOfKind(stage, 'documents.published'),
  };
}

const forgeries = {
  'an approval with no check': [
    /publishes without a check: review 1 was waiting for the verifier/,
    ({ approve }) => approve(),
  ],
  'texts made public with no approval': [
    /publishes without a check: no approved review holds the facts of entry/,
    ({ as, signed }) => as('architect', (act) => act.move(signed.bodies, 'public', 'publication')),
  ],
  'a draft passed off as a revealed ballot': [
    /publishes without a check/,
    ({ as, signed }) => as('architect', (act) => act.move(signed.bodies, 'public', 'reveal')),
  ],
  'a text that is public from the start': [
    /its text "cut" had no review/,
    ({ as, erratum }) =>
      as('architect', (act) =>
        act.append(releaseCut, { id: erratum.id }, { cut: act.text('New words', 'public') }),
      ),
  ],
  'an approval of other bytes than were checked': [
    /vouches for other bytes than entry \d+ submitted/,
    async ({ pass, approve, signed }) => (
      await pass(),
      approve({ ...signed, bodies: signed.bodies.slice(1) })
    ),
  ],
  'an approval after the draft was changed': [
    /review 1 was changed since it was submitted/,
    async ({ site, cast, pass, approve, erratum }) => {
      await pass();
      await site.run(
        'errata.draft',
        { ...ERRATUM, id: erratum.id, expects: erratum.revision, right: 'twenty' },
        cast.clerk,
      );
      return approve();
    },
  ],
  'a check by someone who is no verifier': [
    /was not a verifier then/,
    ({ as, signed }) => as('member', (act) => act.append(reviewPassed, signed, {})),
  ],
  'a check by the clerk who submitted it': [
    /three different accounts/,
    async ({ as, signed, alsoHold }) => {
      await alsoHold('clerk', 'clerk', 'verifier');
      return as('clerk', (act) => act.append(reviewPassed, signed, {}));
    },
  ],
  'an approval by the verifier who checked it': [
    /three different accounts/,
    async ({ pass, approve, signed, alsoHold }) => {
      await alsoHold('verifier', 'verifier', 'architect');
      await pass();
      return approve(signed, 'verifier');
    },
  ],
  'an erratum put in force under a review that did not hold it': [
    /no approved review holds/,
    async (stage) => {
      await publish(stage);
      const { id, revision: draft } = await stage.site.run(
        'errata.draft',
        ERRATUM,
        stage.cast.clerk,
      );
      return stage.as('architect', (act) =>
        act.append(erratumPublished, { id, number: 2, draft, review: 1 }, {}),
      );
    },
  ],
  'an edition that names no review': [
    /does not follow its review’s approval/,
    async ({ site, as, edition }) => {
      const { id: document } = await site.store.reader.document.findFirstOrThrow();
      const facts = { document, number: 2, format: 'md', clauses: [], ratified: [], motions: [] };
      return as('architect', (act) => act.append(editionPublished, facts, edition.texts));
    },
  ],
  'an "import" into a site that exists': [
    /publishes without a check/,
    async ({ as }) => {
      const [document] = await parseImported([{ source: '# Another charter\n', format: 'md' }]);
      return as('architect', (act) => importDocument(act, document));
    },
  ],
  'a reissue that swaps one public text for another': [
    /no approved review holds the text "anchors"/,
    ({ as, edition: { texts } }) =>
      as('architect', (act) =>
        act.append(bodiesReissued, { reissues: [{ from: texts.source, to: texts.anchors }] }, {}),
      ),
  ],
};

test.each(Object.keys(forgeries))('%s is caught and named', async (name) => {
  const [words, forgery] = forgeries[name];
  const stage = await submitted();
  const entry = await forgery(stage);
  const report = await (await readerOf(stage)).verify();
  expect(faultIn(report)).toEqual({ check: 'reviews', entry, says: expect.stringMatching(words) });
  expect(report.summary).toContain(`Entry ${entry} (`);
});

test('facts cannot be erased, or hidden by an entry whose kind has public ones', async () => {
  const erased = await submitted();
  await erased.as('architect', (act) =>
    act.append(bodiesErased, { bodies: [erased.edition.facts] }, {}),
  );
  expect(faultIn(await (await readerOf(erased)).verify())).toMatchObject({
    check: 'bodies',
    entry: erased.edition.index,
  });

  const hidden = await submitted();
  const entry = await hidden.as('verifier', (act) =>
    act.append(reviewPassed, hidden.signed, {}, { audience: 'restricted' }),
  );
  expect(faultIn(await (await readerOf(hidden)).verify())).toMatchObject({
    check: 'bodies',
    entry,
  });
});

test('a review that one person relayed is called that', async () => {
  const stage = await submitted();
  const { site, cast } = stage;
  await publish(stage);
  const [clerk, verifier] = [{ relayFor: cast.alder.account }, { relayFor: cast.briar.account }];
  await site.run('errata.draft', { ...ERRATUM, ...clerk }, cast.architect);
  const sent = await site.run('review.submit', clerk, cast.architect);
  const passed = await site.run(
    'review.check',
    { ...verifier, expects: sent.revision, verdict: 'pass' },
    cast.architect,
  );
  await site.run('review.approve', { expects: passed.revision }, cast.architect);

  const report = await (await readerOf(stage)).verify();
  expect(report.checked.join()).toContain(
    '1 with three accounts, no step relayed; 1 with one person, two relayed steps',
  );
  expect(report.notChecked.join()).toContain('the site’s word');
});
