import { EmergencyPage } from '@/components/emergencies/emergency-page';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { ask, siteSettings, whoAmI } from '../../../_kit/session';
import { EmergencyActions, LockdownActions, ReviewForm } from './actions';
import { ReportForm } from './report-form';

export const metadata = { title: 'Emergency' };

export default async function Emergency({ params }: { params: Promise<{ number: string }> }) {
  const number = Number((await params).number);
  const [emergency, { report }, me, { zone }] = await Promise.all([
    ask('emergencies.get', { number }),
    ask('emergencies.draft', { number }),
    whoAmI(),
    siteSettings(),
  ]);
  const authorized = holdsAny(me, AUTHORIZED);
  const inForce = emergency.state === 'in-force';
  const Actions = emergency.kind === 'lockdown' ? LockdownActions : EmergencyActions;
  return (
    <EmergencyPage emergency={emergency} path="/console/emergencies" zone={zone}>
      {authorized && inForce && <Actions {...emergency} />}
      <ReportForm emergency={emergency} report={report} />
      {authorized && !inForce && !emergency.review && (
        <ReviewForm id={emergency.id} reported={report !== null} />
      )}
    </EmergencyPage>
  );
}
