import { barOn } from '@/lib/emergencies/rules';
import type { Subject } from '../runner/subject';
import { emergencyNotices, emergencyTasks } from './alerts';
import { declare, end, extend } from './emergency';
import { emergencyKinds } from './kinds';
import { answer, call, callEvidence, lift, lockDown, retract } from './lockdown';
import { contacts, draft, get, list, now, unmet } from './queries';
import { incidentReports, report, review, reviewFindings } from './reports';
import { findableEmergencies } from './search';
import { inForce } from './standing';

export const emergenciesSubject = {
  kinds: emergencyKinds,
  operations: {
    'emergencies.declare': declare,
    'emergencies.extend': extend,
    'emergencies.end': end,
    'emergencies.lock-down': lockDown,
    'emergencies.call': call,
    'emergencies.retract': retract,
    'emergencies.answer': answer,
    'emergencies.lift': lift,
    'emergencies.report': report,
    'emergencies.review': review,
    'emergencies.now': now,
    'emergencies.list': list,
    'emergencies.get': get,
    'emergencies.unmet-calls': unmet,
    'emergencies.draft': draft,
    'emergencies.contacts': contacts,
  },
  reviewables: [incidentReports, reviewFindings, callEvidence],
  bar: async (context, power) => barOn(power, await inForce(context)),
  tasks: emergencyTasks,
  notices: emergencyNotices,
  findable: findableEmergencies,
  navigation: async ({ db }) =>
    (await db.emergency.findFirst()) || (await db.lockdownCall.findFirst())
      ? [{ href: '/emergencies', label: 'Emergencies' }]
      : [],
} satisfies Subject;
