// Every command that the routine does not reach. Each occasion can be played any number of times.
import type { Stage } from '@/content/example/stage';
import * as claims from './occasions/claims';
import * as drafting from './occasions/drafting';
import * as emergencies from './occasions/emergencies';
import * as offices from './occasions/offices';
import * as site from './occasions/site';
import * as votes from './occasions/votes';
import * as withheld from './occasions/withheld';

const subjects = [withheld, drafting, votes, claims, offices, emergencies, site];

export const occasions = subjects.flatMap((subject) =>
  Object.values<(stage: Stage) => Promise<unknown>>(subject),
);
