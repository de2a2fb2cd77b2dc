import { Select, TextArea } from '@/components/forms/fields';
import { BallotFields } from '@/components/motions/ballot-fields';
import type { MotionView, RoundView } from '@/lib/votes/motion-view';
import { judges, standingBallot } from '@/lib/votes/turns';
import { CommandForm } from '../../../_kit/command-form';
import { memberOptions, type Held } from './held';

export const FINAL_ARGUMENT =
  'The members answer these very words, so they cannot be changed afterwards.';

export function DrafterField({ motion, member }: { motion: MotionView; member: string }) {
  const others = motion.roster.map(({ id }) => id).filter((id) => id !== member);
  return (
    <Select
      name="draftedBy"
      label="Drafted by"
      hint="If another member wrote it."
      options={memberOptions(motion, others)}
      optional
    />
  );
}

/** The argument or ballot of whoever is signed in, if it is theirs to give now. */
export function OwnTurn({ held: { motion, me, next }, round }: { held: Held; round: RoundView }) {
  if (me === null) return null;
  const { id } = motion;
  const due = next.members.includes(me);
  if (next.step === 'argue') {
    return (
      due && (
        <CommandForm
          command="motions.argue"
          fixed={{ id }}
          submit="Make the argument"
          confirm={FINAL_ARGUMENT}
        >
          <TextArea
            name="argument"
            label="Your argument against the motion"
            hint="You are its Falsification Steward. Do not vote yet: you vote last."
            rows={8}
          />
        </CommandForm>
      )
    );
  }

  const standing = standingBallot(round, me);
  if (!due && !standing && !round.absent.includes(me)) return null;
  const proposing = round.mode === 'proposals';
  const form = (
    <CommandForm
      key={standing?.id ?? round.id}
      command="motions.cast"
      fixed={{ id, round: round.id }}
      submit={standing ? 'Replace it' : proposing ? 'Send my proposal' : 'Cast my ballot'}
      confirm="It stays on the record, even if you replace it. The last ballot closes the round."
    >
      <BallotFields items={round.items} member={me} judges={judges(motion, round, me)} />
      <TextArea
        name="text"
        label={proposing ? 'Your proposal' : 'Your reasons'}
        hint={proposing ? undefined : 'A dissent is shown in full.'}
        rows={5}
        optional={!proposing}
      />
      <DrafterField motion={motion} member={me} />
    </CommandForm>
  );
  if (!standing) return form;
  return (
    <>
      <p role="status">Your ballot is in, and is sealed until the round closes.</p>
      <details key={standing.id}>
        <summary>Replace my ballot</summary>
        {form}
      </details>
    </>
  );
}
