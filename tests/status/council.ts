import { OVERALL } from '@/lib/status/entry';
import { council as withDocument } from '../drafts/council';

const source = `# Rules

## Article 1. Seats

There are fore seats, and Ada Quill holds one of them.

## Article 2. Terms

A term runs for one year from the day of the election.

## Article 3. Meetings

Meetings are held in public, after a week of notice.
`;

export async function council() {
  const stage = await withDocument(source);
  const { site, cast } = stage;
  const choices = await site.ask('documents.choices', {});
  return {
    ...stage,
    articles: choices.filter(({ label }) => label.startsWith('Article')).map(({ value }) => value),
    marker: async () => (await site.ask('site.frame', {})).marker,
    track: (clauses, built, enforced) =>
      site.run('status.draft-clauses', { clauses, agreed: 'yes', built, enforced }, cast.clerk),
    async overall(title) {
      const drafts = await site.ask('status.drafts', {}, cast.clerk);
      const expects = drafts.find(({ id }) => id === OVERALL)?.revision;
      return site.run('status.draft-overall', { title, expects }, cast.clerk);
    },
  };
}
