import { DAY } from '@/lib/time';
import { createSite } from '@/server/site/open';
import { systemClock, type Clock } from '@/server/site/site';
import type { Location } from '@/server/store/store';
import { ARCHITECT_NAME, inviteCast } from './cast';
import { claimsScenes } from './claims';
import { foundingDocuments } from './documents';
import { editionsScenes } from './editions';
import { emergenciesScenes } from './emergencies';
import { errataScenes } from './errata';
import { healthScenes } from './health';
import { registerScenes } from './register';
import { officesScenes } from './offices';
import { restrictedScenes } from './restricted';
import { sessionsScenes } from './sessions';
import type { Stage } from './stage';
import { statusScenes } from './status';
import { voteImportScenes } from './vote-import';
import { votesScenes } from './votes';

const FOUNDED_DAYS_AGO = 200;

const scenes = [
  ...voteImportScenes,
  ...votesScenes,
  ...healthScenes,
  ...editionsScenes,
  ...errataScenes,
  ...statusScenes,
  ...registerScenes,
  ...emergenciesScenes,
  ...claimsScenes,
  ...officesScenes,
  ...restrictedScenes,
  ...sessionsScenes,
].sort((a, b) => b.daysAgo - a.daysAgo);

/** Makes the example by running real commands, with the clock set back to each one's day. */
export async function createExample(
  location: Location,
  url: string,
  clock: Clock = systemClock,
): Promise<Stage> {
  let daysAgo = FOUNDED_DAYS_AGO;
  const { site, architect } = await createSite(
    location,
    {
      name: 'Larkfield Council',
      url,
      architect: ARCHITECT_NAME,
      example: true,
      documents: foundingDocuments(),
    },
    () => clock() - Math.round(daysAgo * DAY),
  );
  const stage = { site, cast: await inviteCast(site, architect) };
  for (const scene of scenes) {
    daysAgo = scene.daysAgo;
    await scene.play(stage);
  }
  daysAgo = 0;
  return stage;
}
