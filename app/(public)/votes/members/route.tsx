import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { MemberLink } from '@/components/votes/member-link';
import { counted } from '@/lib/words';
import { route } from '../../_kit/route';
import { queriesOf } from '../asking';

export const GET = route(async (visit) => {
  const { items, total, next } = await visit.askFromUrl('votes.members', { limit: 1000 });
  const title = 'Members';
  return {
    title,
    wide: items.length > 30,
    body: (
      <>
        <PageHeading titled title={title} eyebrow={<a href="/votes">Votes</a>}>
          {counted(total, 'member has', 'members have')} been on the roster of a motion.
        </PageHeading>
        {total === 0 ? (
          <Empty>
            A member appears here once a motion is opened, or the architect brings in past votes.
          </Empty>
        ) : (
          <ul className="told">
            {items.map((member) => (
              <li key={member.id}>
                <MemberLink member={member} />
              </li>
            ))}
          </ul>
        )}
        <Pager path="/votes/members" query={queriesOf(visit).query} next={next} />
      </>
    ),
  };
});
