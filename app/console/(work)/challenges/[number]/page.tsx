import { ChallengePage } from '@/components/challenges/challenges';
import { Radios, TextArea, TextField } from '@/components/forms/fields';
import { Titled } from '@/components/ui/titled';
import { MOST_EXTENSION_DAYS, SUSPENSION_DAYS } from '@/lib/challenges/challenge';
import type { Challenge, ChallengeState } from '@/lib/challenges/challenge';
import { asMember } from '../../../_kit/as-member';
import { CommandForm } from '../../../_kit/command-form';
import { ask, siteSettings, whoAmI } from '../../../_kit/session';

export const metadata = { title: 'Feature challenge' };

const PUBLIC = 'This is public at once. The reason joins the next review.';

const FINDINGS = [
  { value: 'missing', label: 'The approval was missing' },
  { value: 'existed', label: 'The approval existed', hint: 'Any suspension ends for good' },
];

const NEXT: Record<ChallengeState, string> = {
  'awaiting-vote': 'Any member, or the architect, calls the vote.',
  voting: 'The members vote on whether the approval was missing.',
  voted: 'The vote is over, and the architect records its outcome.',
  missing: 'It is settled. The feature needs the approval that it lacked.',
  existed: 'It is settled, and nothing more is due.',
};

async function MemberActions({ id, state, account, suspensionEnds }: Challenge) {
  const [proposer, challenger] = await Promise.all([
    asMember(undefined, (await whoAmI()).roles.includes('architect')),
    asMember((member) => member === account),
  ]);
  const beforeVote = state === 'awaiting-vote' || state === 'voting';
  return (
    <>
      {proposer && state === 'awaiting-vote' && (
        <CommandForm
          command="challenges.call-vote"
          fixed={{ id }}
          submit="Call the vote"
          confirm="This opens a motion on whether the approval was missing. When its vote closes, any suspension ends."
        >
          {proposer.field}
        </CommandForm>
      )}
      {challenger && beforeVote && suspensionEnds === null && (
        <details>
          <summary>Suspend the feature</summary>
          <CommandForm
            command="challenges.suspend"
            fixed={{ id }}
            submit="Suspend it"
            confirm={`It is suspended until the vote, or for ${SUSPENSION_DAYS} days. ${PUBLIC}`}
            danger
          >
            {challenger.field}
            <TextArea name="danger" label="What is the serious danger?" rows={3} />
          </CommandForm>
        </details>
      )}
    </>
  );
}

function ArchitectActions({ id, state, suspended, suspensionEnds }: Challenge) {
  return (
    <>
      {state === 'voted' && (
        <CommandForm
          command="challenges.settle"
          fixed={{ id }}
          submit="Record the outcome"
          confirm={`It cannot be undone. ${PUBLIC}`}
        >
          <Radios name="finding" label="What did the vote find?" options={FINDINGS} />
          <TextArea name="reason" label="What follows from it" rows={3} />
        </CommandForm>
      )}
      {suspensionEnds !== null && state !== 'existed' && (
        <details>
          <summary>{suspended ? 'Extend' : 'Renew'} the suspension</summary>
          <CommandForm
            command="challenges.extend"
            fixed={{ id }}
            submit="Extend it"
            confirm={PUBLIC}
          >
            <TextField
              name="days"
              label="Days from now"
              hint={`At most ${MOST_EXTENSION_DAYS}. A vote that is still to come ends it sooner.`}
              type="number"
              defaultValue={2 * SUSPENSION_DAYS}
            />
            <TextArea name="reason" label="Why it must stay off" rows={3} />
          </CommandForm>
        </details>
      )}
      {suspended && (
        <details>
          <summary>End the suspension early</summary>
          <CommandForm command="challenges.resume" fixed={{ id }} submit="End it" confirm={PUBLIC}>
            <TextArea name="reason" label="Why it can run again" rows={3} />
          </CommandForm>
        </details>
      )}
    </>
  );
}

export default async function FeatureChallenge({
  params,
}: {
  params: Promise<{ number: string }>;
}) {
  const [challenge, { roles }, { zone }] = await Promise.all([
    ask('challenges.get', { number: Number((await params).number) }),
    whoAmI(),
    siteSettings(),
  ]);
  return (
    <ChallengePage challenge={challenge} path="/console/challenges" zone={zone}>
      <h2>What happens next</h2>
      <Titled as="p">{NEXT[challenge.state]}</Titled>
      {challenge.state === 'voting' && (
        <p className="actions">
          <a className="button" href={`/console/motions/${challenge.motionId}`}>
            Go to the vote
          </a>
        </p>
      )}
      <MemberActions {...challenge} />
      {roles.includes('architect') && <ArchitectActions {...challenge} />}
    </ChallengePage>
  );
}
