import { approveRedactions, draft } from '@/content/example/editions';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { CHARTER } from '../editions/charter';
import { newSite, publish } from '../support/site';

export async function council(source = CHARTER) {
  const stage = await newSite({ documents: [{ source }] });
  const { site, cast } = stage;
  const { revision: expects } = await site.ask('motions.terms', {}, cast.architect);
  await site.run(
    'motions.set-procedure',
    { expects, steward: false, rotation: [] },
    cast.architect,
  );
  const [{ id: document }] = (await site.ask('documents.list', {})).items;
  const edition = (number) =>
    site.store.reader.edition.findFirst({ where: { number }, orderBy: { number: 'desc' } });
  return {
    ...stage,
    document,
    edition,
    start: () => site.ask('drafts.start', { document }, cast.clerk),
    preview: () => site.ask('drafts.get', { document }, cast.verifier),
    save: (change, more = {}) =>
      draft(stage, (text) => ({ source: change(text), summary: 'A change.', ...more })),
    async approveAndPublish() {
      await approveRedactions(stage);
      await publish(stage);
    },
    /** Holds a motion in which all approve but `dissenter`. The architect ratifies it if asked to. */
    async vote({ ratify = true, dissenter = '', ...more } = {}) {
      const motion = await openMotion(stage, 'member', {
        kind: 'governance',
        title: 'Autumn',
        text: 'Elect in autumn.',
        ...more,
      });
      for (const voter of VOTERS)
        await motion.cast(voter, [voter === dissenter ? 'reject' : 'approve'], 'So.');
      if (ratify) await motion.rule('motions.decide', { decision: 'ratified' });
      return motion.id;
    },
    /** Every public body, as the log serves them. */
    async everythingPublic() {
      const bundles = Array.from({ length: Math.ceil(site.head.size / 256) }, (_, bundle) => ({
        bundle,
      }));
      return JSON.stringify(await Promise.all(bundles.map((one) => site.ask('log.bodies', one))));
    },
    /** Every stored body that holds the words, whatever its audience. */
    async holders(words) {
      const bodies = await site.store.reader.body.findMany();
      return bodies.filter(
        ({ bytes }) => bytes && new RegExp(words, 'i').test(Buffer.from(bytes).toString()),
      );
    },
  };
}

export const passage = (words, more = {}) => ({
  words,
  category: 'personal',
  reason: 'Private.',
  ...more,
});
