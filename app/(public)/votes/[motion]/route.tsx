import { EntryLink } from '@/components/log/entry-link';
import { PageHeading } from '@/components/ui/page-heading';
import { RecordText } from '@/components/ui/record-text';
import { MotionRecord } from '@/components/votes/motion-record';
import { refusalOf } from '@/lib/refusal';
import { motionPath, motionSlug } from '@/lib/vote-reports/paths';
import { motionHeading } from '@/lib/vote-reports/polls';
import { route, seeOther } from '../../_kit/route';

export const GET = route(async (visit) => {
  const name = visit.param('motion');
  const motion = await visit.ask('votes.get', { motion: name }).catch(async (error: unknown) => {
    if (refusalOf(error)?.status !== 404) throw error;
    // A motion that has no table may still be told in a document.
    const told = (await visit.ask('votes.in-prose', {})).find(
      (one) => motionSlug({ ...one, id: '' }) === name,
    );
    if (!told) throw error;
    return seeOther(encodeURI(told.href));
  });
  if (motion instanceof Response) return motion;
  const { zone } = await visit.frame();
  const title = motionHeading(motion);
  const withheld = !['shown', 'none'].includes(motion.title.state);
  return {
    title,
    canonical: motionPath(motion),
    body: (
      <>
        <PageHeading
          title={<RecordText text={{ state: 'shown', text: title }} />}
          eyebrow={<a href="/votes">Votes</a>}
        >
          {withheld && (
            <>
              Title: <RecordText text={motion.title} />
            </>
          )}
        </PageHeading>
        <MotionRecord motion={motion} zone={zone} />
        <p className="meta">
          <EntryLink entry={motion.entry} />
        </p>
      </>
    ),
  };
});
