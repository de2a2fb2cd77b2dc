import { Select, TextArea } from '@/components/forms/fields';
import { Titled, titled } from '@/components/ui/titled';
import { holdsAny } from '@/lib/access/roles';
import { STALLED_DAYS } from '@/lib/claims/turns';
import { CommandForm } from '../../../_kit/command-form';
import { ask, whoAmI } from '../../../_kit/session';
import type { Desk } from '../reading';

async function membersBut(accounts: string[]) {
  const members = await ask('accounts.holders', { role: 'member' });
  return members
    .filter(({ id }) => !accounts.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
}

export async function OpenTrial({ desk: { claim, author, recused } }: { desk: Desk }) {
  const me = await whoAmI();
  if (claim.inTrial || claim.struck || !holdsAny(me, ['architect', 'clerk'])) return null;
  const [options, models] = await Promise.all([
    membersBut([author, ...recused]),
    ask('claims.families', {}),
  ]);
  const [first, second] = options.map(({ value }) => value);
  const unnamed = claim.basis === 'data' ? models.filter(({ family }) => family === null) : [];
  return (
    <details open={claim.trials.length === 0 && claim.rung === 0}>
      <summary>Put it on trial</summary>
      {second === undefined ? (
        <Titled as="p">A trial needs two members who are neither its author nor recused.</Titled>
      ) : (
        <CommandForm
          command="claims.open"
          fixed={{ claim: claim.number }}
          submit="Open the trial"
          confirm="The trial is public at once, and the claim can no longer be reworded."
        >
          {unnamed.length > 0 && (
            <p>
              No family is recorded for {unnamed.map(({ name }) => name).join(', ')}. R2 needs
              analyses by two families, which{' '}
              {me.roles.includes('architect') ? (
                <a href="/console/claims/families">you record here</a>
              ) : (
                titled('the architect records')
              )}
              .
            </p>
          )}
          <Select
            name="chair"
            label="Chair"
            hint="Proposes a rung"
            options={options}
            defaultValue={first}
          />
          <Select
            name="sceptic"
            label="Sceptic"
            hint="Objects, and countersigns or holds"
            options={options}
            defaultValue={second}
          />
          <Select
            name="assessor"
            label="Assessor"
            hint="Rules on objections and compares the analyses. It may be the chair."
            options={options}
            defaultValue={first}
          />
        </CommandForm>
      )}
    </details>
  );
}

export async function Recusal({ desk: { claim, author, recused } }: { desk: Desk }) {
  const me = await whoAmI();
  if (claim.struck || recused.includes(me.id) || claim.trials.at(-1)?.stage === 'vote') return null;
  const anyone = me.roles.includes('architect') && me.id !== author;
  if (!anyone && !me.roles.includes('member')) return null;
  return (
    <details>
      <summary>{anyone ? titled('Recuse a member') : 'Recuse myself'}</summary>
      <CommandForm
        command="claims.recuse"
        fixed={{ claim: claim.number }}
        submit="Record the recusal"
        confirm="It holds for this claim for good. A trial ends if it loses its chair, sceptic or assessor."
        secondary
      >
        {anyone && (
          <Select name="member" label={titled('Member')} options={await membersBut(recused)} />
        )}
        <TextArea name="reason" label="Why" rows={2} />
      </CommandForm>
    </details>
  );
}

const ENDS = ['End the trial without a verdict', 'The claim stays where it is.'] as const;
const CLOSINGS = {
  blind: ['Close the blind round', 'The takes so far are revealed, and the rest stay missing.'],
  debate: ENDS,
  countersign: ENDS,
  vote: [
    'Close the vote',
    'The ladder is applied now. A change that the missing votes could have stopped is not made.',
  ],
} as const;

export async function CloseStage({ desk: { claim, closesFrom } }: { desk: Desk }) {
  const stage = claim.trials.at(-1)?.stage ?? 'decided';
  if (stage === 'decided' || stage === 'abandoned') return null;
  if (!(await whoAmI()).roles.includes('architect')) return null;
  if (closesFrom !== null) {
    return (
      <p>
        You wrote this claim or are recused, so you can stop waiting only after {STALLED_DAYS} days
        without a step in its trial.
      </p>
    );
  }
  const [submit, effect] = CLOSINGS[stage];
  return (
    <details key={stage}>
      <summary>Stop waiting</summary>
      <CommandForm
        command="claims.close"
        fixed={{ claim: claim.number, stage }}
        {...{ submit, confirm: effect }}
        secondary
      >
        <p>{effect}</p>
      </CommandForm>
    </details>
  );
}
