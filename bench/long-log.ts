// A site of a million entries, 99% of them views.
import { inviteCast } from '@/content/example/cast';
import { publish, type Stage } from '@/content/example/stage';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { createSite } from '@/server/site/open';
import { logViews } from './large/bulk';

const ENTRIES = 1_000_000;
const VIEWS_FOR_EACH_PUBLIC = 99;

/** Each day has a motion with four ballots, an erratum and a review, with views between all steps. */
async function holdDays(stage: Stage): Promise<void> {
  const { site, cast } = stage;
  let views = 0;
  async function step<Result>(doing: Promise<Result>): Promise<Result> {
    const result = await doing;
    const { size } = site.head;
    const count = Math.min((size - views) * VIEWS_FOR_EACH_PUBLIC - views, ENTRIES - size);
    if (count <= 0) return result;
    await logViews(site, cast.architect, new Array<string>(count).fill(cast.architect.account));
    views += count;
    return result;
  }
  await site.run('motions.set-procedure', { steward: false, expects: 0 }, cast.architect);
  for (let day = 1; site.head.size < ENTRIES; day++) {
    const words = `The business of day ${day}. `;
    const question = { kind: 'governance' as const, title: words, text: words.repeat(20) };
    const motion = await step(openMotion(stage, 'alder', question));
    for (const voter of VOTERS)
      await step(motion.cast(voter, [voter === 'cedar' ? 'reject' : 'approve'], words.repeat(10)));
    await step(motion.rule('motions.decide', { decision: 'ratified' }));
    const erratum = { wrong: words, right: 'Other words', cause: 'A slip', caughtBy: 'A reader' };
    await step(site.run('errata.draft', { ...erratum, state: 'verified' }, cast.clerk));
    await step(publish(stage));
    if (day % 50 === 0) console.error(`Made ${site.head.size.toLocaleString('en')} entries.`);
  }
}

export async function makeLongLog(folder: string): Promise<void> {
  const articles = Array.from(
    { length: 100 },
    (_, at) => `## Article ${at + 1}\n\n${'A rule. '.repeat(150)}`,
  );
  const documents = [{ source: `# Charter\n\n${articles.join('\n\n')}\n` }];
  const { site, architect } = await createSite({ folder }, { url: 'http://bench.test', documents });
  await holdDays({ site, cast: await inviteCast(site, architect) });
  await site.close();
}
