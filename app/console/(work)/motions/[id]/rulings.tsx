// The architect's other powers over a motion, each folded away until it is wanted.
import { Radios, Select, TextArea } from '@/components/forms/fields';
import { optionsOf } from '@/components/motions/choices';
import { Titled, titled } from '@/components/ui/titled';
import { isUnverified } from '@/lib/votes/count-item';
import { liveRound } from '@/lib/votes/turns';
import { memberName, WAIVER_NAMES } from '@/lib/votes/words';
import { capitalised } from '@/lib/words';
import { CommandForm } from '../../../_kit/command-form';
import { asSeen, memberOptions, type Held } from './held';

export const PublicReason = () => (
  <TextArea name="reason" label="Public reason" hint="It joins the next review." rows={2} />
);

const FOR_GOOD = 'The ruling is public at once, and stays on the record.';

export function Rulings({ held: { motion, awaited, waivable, mustWait } }: { held: Held }) {
  const fixed = asSeen(motion);
  const ballots = motion.rounds.flatMap((round, at) =>
    round.ballots
      .filter(({ replaced }) => round.state === 'closed' && !replaced)
      .map((ballot) => ({
        value: ballot.id,
        label: `${memberName(motion, ballot.member)}${motion.rounds.length > 1 ? `, round ${at + 1}` : ''}${isUnverified(ballot) ? ' (unverified)' : ''}`,
      })),
  );
  return (
    <div key={motion.revision}>
      {liveRound(motion) && (
        <>
          <details>
            <summary>Record an absence</summary>
            <CommandForm
              command="motions.absent"
              fixed={{ id: motion.id }}
              submit="Record the absence"
              confirm="The round no longer waits for them, and closes if nobody else is awaited."
              secondary
            >
              <Select
                name="member"
                label={titled('Absent member')}
                options={memberOptions(motion, awaited)}
              />
            </CommandForm>
          </details>
          <details>
            <summary>Close the round early</summary>
            <CommandForm
              command="motions.close-early"
              fixed={fixed}
              submit="Close it now"
              confirm="Every choice becomes public, and a vote that is missing stays missing."
              secondary
            >
              <PublicReason />
            </CommandForm>
          </details>
        </>
      )}
      {ballots.length > 0 && (
        <details>
          <summary>Rule on a ballot</summary>
          <CommandForm
            command="motions.rule-on-ballot"
            fixed={fixed}
            submit="Record the ruling"
            confirm={FOR_GOOD}
            secondary
          >
            <Select name="ballot" label="Ballot" options={ballots} />
            <Radios
              name="ruling"
              label="Ruling"
              options={optionsOf(
                { confirm: 'Confirm it', 'not-counted': 'Do not count it' },
                {
                  confirm: 'A malformed ballot is still labelled unverified.',
                  'not-counted': 'It stays on the record, and the member’s vote is missing.',
                },
              )}
            />
            <PublicReason />
          </CommandForm>
        </details>
      )}
      {waivable.length > 0 && (
        <details>
          <summary>Waive a rule of procedure</summary>
          <CommandForm
            command="motions.waive"
            fixed={fixed}
            submit="Waive it for this motion"
            confirm={FOR_GOOD}
            secondary
          >
            <Radios
              name="rule"
              label="Rule"
              options={waivable.map((value) => ({
                value,
                label: capitalised(WAIVER_NAMES[value]),
              }))}
            />
            <PublicReason />
          </CommandForm>
        </details>
      )}
      {mustWait && (
        <details>
          <Titled as="summary">Record that it cannot wait for the absent member</Titled>
          <CommandForm
            command="motions.cannot-wait"
            fixed={fixed}
            submit="Record the judgement"
            confirm={FOR_GOOD}
            secondary
          >
            <PublicReason />
          </CommandForm>
        </details>
      )}
    </div>
  );
}
