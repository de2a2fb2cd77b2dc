import { OfficeFacts } from '@/components/offices/office-facts';
import { PageHeading } from '@/components/ui/page-heading';
import { officePath } from '@/lib/offices/office';
import { ask, siteSettings } from '../../../_kit/session';
import { isArchitect } from '../parties';
import { Appointing } from './appointing';
import { Decisions } from './decisions';
import { Offers, Seats } from './seats';

export const metadata = { title: 'Office' };

export default async function Office({ params }: { params: Promise<{ office: string }> }) {
  const [desk, { zone }] = await Promise.all([ask('offices.desk', await params), siteSettings()]);
  return (
    <>
      <PageHeading eyebrow={<a href="/console/offices">Offices</a>} title={desk.title}>
        Earlier tenures, handoff notes and settled decisions are on{' '}
        <a href={officePath(desk.office)}>its public page</a>.
      </PageHeading>
      <OfficeFacts {...desk} />
      <Offers {...{ desk, zone }} />
      <Decisions {...{ desk, zone }} />
      <Seats {...{ desk, zone }} />
      {!desk.abolished && (await isArchitect()) && <Appointing desk={desk} />}
    </>
  );
}
