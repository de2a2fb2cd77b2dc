// A declared emergency: it runs out by itself, and only a person keeps it going.
import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { emergencyName, HOUR, MOST_HOURS } from '@/lib/emergencies/rules';
import { badField, refuse } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { command } from '../runner/operation';
import { emergencyDeclared, emergencyEnded, emergencyExtended } from './kinds';
import { byAPerson, findInForce, nextEmergency, notice, refuseSecond, unclosed } from './standing';

const hours = z
  .int()
  .min(1, 'Give at least one hour.')
  .max(MOST_HOURS, `Give at most ${MOST_HOURS} hours. It can be extended before it runs out.`)
  .describe('From now.');

export const declare = command({
  summary: 'Declares an emergency for a limited time. While it holds, nothing can be amended.',
  does: 'protect',
  allow: AUTHORIZED,
  secrets: 'scrub',
  input: z.object({ notice, hours }),
  async run(act, input) {
    await refuseSecond(act, 'emergency');
    // Declaring one after another would be a way for a program to extend it.
    const last = (await unclosed(act)).find(({ kind }) => kind === 'emergency');
    if (last && act.self.via !== 'console') {
      throw refuse(
        'emergency.in-person',
        `${emergencyName(last)} has not been reviewed, so only a person can declare another.`,
        'Do it in the console.',
        { status: 403 },
      );
    }
    const made = { ...(await nextEmergency(act)), until: act.now + input.hours * HOUR };
    act.append(emergencyDeclared, made, { notice: act.text(input.notice, 'public') });
    return made;
  },
});

export const extend = command({
  summary: 'Gives an emergency that is in force a later time limit.',
  does: 'protect',
  ...byAPerson,
  secrets: 'scrub',
  input: z.object({ id, hours, notice }),
  async run(act, input) {
    const { id, endsAt } = await findInForce(act, input.id, 'emergency');
    const until = act.now + input.hours * HOUR;
    if (until <= (endsAt ?? 0))
      throw badField('emergency.extension', 'hours', 'It already runs that long. Give more hours.');
    act.append(emergencyExtended, { id, until }, { notice: act.text(input.notice, 'public') });
  },
});

export const end = command({
  summary: 'Ends an emergency before its time limit. Its review then falls due.',
  does: 'record',
  ...byAPerson,
  secrets: 'scrub',
  input: z.object({ id, notice }),
  async run(act, input) {
    const { id } = await findInForce(act, input.id, 'emergency');
    act.append(emergencyEnded, { id }, { notice: act.text(input.notice, 'public') });
  },
});
