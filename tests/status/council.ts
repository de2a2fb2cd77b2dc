import { OVERALL } from '@/lib/status/entry';
import { newSite } from '../support/site';

const source = `# Rules\n\n${[1, 2, 3].map((n) => `## Article ${n}. Rule ${n}\n\nText ${n}.\n`).join('\n')}`;

export async function council() {
  const stage = await newSite({ documents: [{ source }] });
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
