import { EmergencyPage } from '@/components/emergencies/emergency-page';
import { emergencyName } from '@/lib/emergencies/rules';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'emergency or lockdown');
  const [emergency, { zone }] = await Promise.all([
    visit.ask('emergencies.get', { number }),
    visit.frame(),
  ]);
  return {
    title: emergencyName(emergency),
    body: <EmergencyPage emergency={emergency} path="/emergencies" zone={zone} />,
  };
});
