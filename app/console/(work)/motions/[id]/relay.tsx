import { CopyBox } from '@/components/forms/copy-box';
import { TextArea } from '@/components/forms/fields';
import { RelayedBallotFields } from '@/components/motions/relayed-ballot-fields';
import { Notice } from '@/components/ui/notice';
import type { MotionView, RoundView } from '@/lib/votes/motion-view';
import { judges } from '@/lib/votes/turns';
import { memberName } from '@/lib/votes/words';
import { CommandForm } from '../../../_kit/command-form';
import { ask } from '../../../_kit/session';
import type { Held } from './held';
import { DrafterField, FINAL_ARGUMENT } from './own-turn';

interface Props {
  motion: MotionView;
  round: RoundView;
  member: string;
  /** The page to go to afterwards, where this one's address names the member. */
  then?: string;
}

async function RelayFor({ motion, round, member, then }: Props) {
  const { id } = motion;
  const name = memberName(motion, member);
  const relayFor = motion.roster.find((one) => one.id === member)?.account ?? undefined;
  const turn = await ask('motions.prompt', { id, relayFor });
  const prompt = turn.prompt && (
    <CopyBox
      label={`Prompt for ${name}`}
      hint="Paste it into a new chat, so that the model sees nothing else."
      value={turn.prompt}
    />
  );

  if (turn.step === 'unseal') {
    return (
      <CommandForm
        command="motions.unseal"
        fixed={{ id }}
        submit="Show me the prompt"
        confirm="The record will say that you read the sealed ballots."
      >
        <p>
          {name}’s prompt holds ballots that are sealed from you. To relay it you have to read them.
        </p>
      </CommandForm>
    );
  }
  if (turn.step === 'argue') {
    return (
      <CommandForm
        command="motions.argue"
        fixed={{ id, relayFor }}
        then={then}
        submit="Record the argument"
        confirm={FINAL_ARGUMENT}
      >
        {prompt}
        <TextArea
          name="argument"
          label={`${name}’s argument`}
          hint="Paste all of it. If it also voted, record that next, as its ballot."
          rows={7}
          mono
        />
      </CommandForm>
    );
  }
  if (!turn.paper) return <p>{name} has nothing to answer until the steward has argued.</p>;
  return (
    <CommandForm
      command="motions.cast"
      fixed={{ id, round: round.id, relayFor }}
      then={then}
      submit="Record the ballot"
      confirm={
        <>
          It is recorded as <bdi>{name}</bdi>’s, relayed by you, and stays on the record. The last
          ballot closes the round.
        </>
      }
    >
      {prompt || (
        <Notice tone="warn" title={`It is not ${name}’s turn`}>
          <p>
            So there is no prompt yet. If the steward has voted already, record its ballot as cast:
            it will be flagged as early.
          </p>
        </Notice>
      )}
      <RelayedBallotFields
        paper={turn.paper}
        items={round.items}
        member={member}
        judges={judges(motion, round, member)}
      />
      <DrafterField motion={motion} member={member} />
    </CommandForm>
  );
}

/** One model at a time: the one asked for, or else the first whose turn it is. */
export function Relay({
  held,
  round,
  wanted,
}: {
  held: Held;
  round: RoundView;
  wanted: string | null;
}) {
  const { motion, models, next, awaited } = held;
  const member =
    models.find((id) => id === wanted) ?? next.members.find((id) => models.includes(id));
  const others = next.step === 'cast' ? models.filter((id) => id !== member) : [];
  const standing = (id: string) =>
    round.absent.includes(id)
      ? ' (absent)'
      : awaited.includes(id)
        ? ''
        : ' (to replace its ballot)';
  return (
    <>
      {member && (
        <>
          <h3>Relay for {memberName(motion, member)}</h3>
          <RelayFor
            key={`${member} ${round.id} ${next.step}`}
            {...{ motion, round, member }}
            then={wanted ? `/console/motions/${motion.id}` : undefined}
          />
        </>
      )}
      {others.length > 0 && (
        <p className="actions">
          {others.map((id) => (
            <a key={id} href={`?for=${id}#ui-next`}>
              Relay for {memberName(motion, id)}
              {standing(id)}
            </a>
          ))}
        </p>
      )}
    </>
  );
}
