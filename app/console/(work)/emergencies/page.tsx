import { Emergencies } from '@/components/emergencies/emergencies';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { Titled } from '@/components/ui/titled';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { ask, askFromUrl, onlyFor, queryString, siteSettings, whoAmI } from '../../_kit/session';
import type { SearchParams } from '../../_kit/session';
import { Contacts, DeclareEmergency, DeclareLockdown, MembersCall } from './declare';

export const metadata = { title: 'Emergencies' };

const path = '/console/emergencies';

export default async function EmergenciesDesk({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('emergencies.report');
  const [{ items, next }, now, me, { zone }] = await Promise.all([
    askFromUrl('emergencies.list', searchParams),
    ask('emergencies.now', {}),
    whoAmI(),
    siteSettings(),
  ]);
  const authorized = holdsAny(me, AUTHORIZED);
  const holding = [now.lockdown, now.emergency].filter((one) => one !== null);
  const over = items.filter(({ state }) => state !== 'in-force');
  return (
    <>
      <PageHeading title="Emergencies">
        {holding.length === 0 && 'No emergency or lockdown is in force.'}
      </PageHeading>
      {holding.length > 0 && <Emergencies items={holding} {...{ path, zone }} />}
      {!now.lockdown && (
        <>
          <h2>Lockdown</h2>
          <Titled as="p">
            It stops every amendment, grant, release and erasure until an authorized person lifts
            it.
          </Titled>
          {authorized && <DeclareLockdown />}
          <MembersCall {...now} zone={zone} />
        </>
      )}
      {authorized && !now.emergency && <DeclareEmergency />}
      {authorized && <Contacts />}
      {over.length > 0 && (
        <>
          <h2>Earlier</h2>
          <Emergencies items={over} {...{ path, zone }} />
        </>
      )}
      <Pager path={path} query={Object.fromEntries(await queryString(searchParams))} next={next} />
    </>
  );
}
