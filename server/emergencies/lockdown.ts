// A lockdown: members or a person begin it, it never runs out, and only a person lifts it.
import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { CALL_HOURS, callsNeeded } from '@/lib/emergencies/rules';
import { refuse } from '@/lib/refusal';
import { id, prose } from '@/lib/schema';
import { newId } from '../ids';
import { offer } from '../review/candidates';
import { ownWords } from '../review/words';
import { command } from '../runner/operation';
import { relayable } from '../votes/opening';
import * as kinds from './kinds';
import {
  byAPerson,
  findInForce,
  nextEmergency,
  notice,
  refuseSecond,
  standingCalls,
} from './standing';

const byMember = { allow: ['member'], relay: ['architect'] } as const;

export const lockDown = command({
  summary: 'Declares a lockdown. Until it is lifted, nothing may amend, grant, release or erase.',
  does: 'protect',
  allow: AUTHORIZED,
  secrets: 'scrub',
  input: z.object({ notice }),
  async run(act, input) {
    await refuseSecond(act, 'lockdown');
    const made = await nextEmergency(act);
    const calls = (await standingCalls(act)).calls.map(({ id }) => id);
    const notice = act.text(input.notice, 'public');
    act.append(kinds.lockdownDeclared, { ...made, calls }, { notice });
    return made;
  },
});

export const call = command({
  summary: `Calls for a lockdown, which begins once two thirds of the members have called within ${CALL_HOURS} hours.`,
  does: 'protect',
  ...byMember,
  secrets: 'scrub',
  input: z.object({
    ...relayable,
    evidence: prose(10_000).describe(
      'What shows a threat. Members, stewards and authorized people read it at once; the public after a review.',
    ),
  }),
  async run(act, input) {
    await refuseSecond(act, 'lockdown');
    const { members, calls: standing } = await standingCalls(act);
    const needed = callsNeeded(members);
    const calls = standing.map(({ id }) => id);
    if (!standing.some(({ actor }) => actor === act.self.id)) {
      const [id, evidence] = [newId(), act.text(input.evidence, 'review')];
      act.append(kinds.lockdownCalled, { id }, { evidence });
      await offer(act, callEvidence.subject, id, [evidence]);
      calls.push(id);
    } else if (calls.length < needed) {
      // Where members have left since, the calls that stand may be enough, and this begins it.
      throw refuse(
        'lockdown.called',
        `Your call stands already. ${calls.length} of the ${needed} that are needed have been made.`,
        'The other members add theirs, or an authorized person declares the lockdown.',
      );
    }
    const lockdown = calls.length >= needed ? await nextEmergency(act) : null;
    if (lockdown) act.append(kinds.lockdownDeclared, { ...lockdown, calls, members }, {});
    return { calls: calls.length, needed, lockdown };
  },
});

export const retract = command({
  summary: 'Takes back the caller’s call for a lockdown that has not begun.',
  does: 'record',
  ...byMember,
  input: z.object(relayable),
  async run(act) {
    const own = (await standingCalls(act)).calls.find(({ actor }) => actor === act.self.id);
    if (!own) {
      throw refuse(
        'lockdown.no-call',
        'No call of yours is waiting for others.',
        'A lockdown that has begun is lifted by an authorized person alone.',
      );
    }
    act.append(kinds.callRetracted, { id: own.id }, {});
  },
});

export const answer = command({
  summary: 'Records that a person has the lockdown in hand, which stops the alerts.',
  does: 'record',
  ...byAPerson,
  input: z.object({ id }),
  async run(act, input) {
    const { id, answeredAt } = await findInForce(act, input.id, 'lockdown');
    if (answeredAt === null) act.append(kinds.lockdownAnswered, { id }, {});
  },
});

export const lift = command({
  summary: 'Lifts a lockdown. Its review then falls due.',
  does: 'record',
  ...byAPerson,
  secrets: 'scrub',
  input: z.object({ id, notice }),
  async run(act, input) {
    const { id } = await findInForce(act, input.id, 'lockdown');
    act.append(kinds.lockdownLifted, { id }, { notice: act.text(input.notice, 'public') });
  },
});

/** It may tell how the attack works, so a lockdown holds it back like any other release. */
export const callEvidence = ownWords({
  subject: 'lockdown-call',
  title: () => 'A member’s evidence for a lockdown',
  labels: { evidence: 'Evidence' },
});
