import { TextArea } from '@/components/forms/fields';
import { ItemFields } from '@/components/motions/item-fields';
import { titled } from '@/components/ui/titled';
import { withQuery } from '@/lib/frame';
import type { MotionView } from '@/lib/votes/motion-view';
import { liveRound } from '@/lib/votes/turns';
import { MODE_NAMES } from '@/lib/votes/words';
import { CommandForm } from '../../../_kit/command-form';
import { isLent } from '../../../_kit/lent';
import { whoAmI } from '../../../_kit/session';
import { Decide, TieBreaks } from './decision';
import { asSeen, membersText, type Held } from './held';
import { OwnTurn } from './own-turn';
import { Relay } from './relay';
import { Rulings } from './rulings';

/** In a sentence, what a motion waits for. */
export function waitingText({ motion, next }: Held): string | null {
  const who = membersText(motion, next.members);
  return {
    open: 'Its number is reserved, and it has yet to be written.',
    argue: `It waits for the argument of ${who}, its Falsification Steward.`,
    cast: `It waits for ${who}.`,
    'next-round': `Its next round (${MODE_NAMES[motion.planned[0] ?? 'vote']}) is ready to open.`,
    decide: titled('It waits for the architect’s decision.'),
    none: null,
  }[next.step];
}

function NextRound({ motion }: { motion: MotionView }) {
  return (
    <CommandForm
      command="motions.next-round"
      fixed={asSeen(motion)}
      submit="Open the round"
      confirm="Its words and items cannot be changed afterwards."
    >
      <TextArea
        name="text"
        label="Text put to this round"
        hint="An amended or merged text. With none, members vote on the text as it stands."
        rows={5}
        optional
      />
      <ItemFields />
    </CommandForm>
  );
}

export async function NextStep({ held, relayFor }: { held: Held; relayFor: string | null }) {
  const { motion, next, me, awaited } = held;
  const self = await whoAmI();
  const architect = self.roles.includes('architect');
  const round = liveRound(motion);
  if (next.step === 'open') {
    if (!architect && !self.roles.includes('member') && !(await isLent('motions.open')))
      return null;
    return (
      <p>
        <a
          className="button"
          href={withQuery('/console/motions/new', { series: motion.series, number: motion.number })}
        >
          Open it
        </a>
      </p>
    );
  }
  return (
    <>
      {round && <OwnTurn held={held} round={round} />}
      {round && architect && <Relay held={held} round={round} wanted={relayFor} />}
      {!round && architect && <TieBreaks motion={motion} />}
      {next.step === 'next-round' && (architect || motion.proposer?.id === self.id) && (
        <NextRound motion={motion} />
      )}
      {next.step === 'next-round' && architect && (
        <details>
          <summary>End it without that round</summary>
          <Decide held={held} />
        </details>
      )}
      {next.step === 'decide' && architect && (
        <>
          <h3>Decide</h3>
          <Decide held={held} />
          <details>
            <summary>Put it to a further round</summary>
            <NextRound motion={motion} />
          </details>
        </>
      )}
      {architect && <Rulings held={held} />}
      {!architect && me && awaited.includes(me) && (
        <details>
          <summary>I cannot take part in this round</summary>
          <CommandForm
            command="motions.absent"
            fixed={{ id: motion.id, member: me }}
            submit="Record me as absent"
            confirm="The round no longer waits for you. You can still vote until it closes."
            secondary
          />
        </details>
      )}
    </>
  );
}
