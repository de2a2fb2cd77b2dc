// What the architect does once the members have advised.
import { Checkboxes, Radios, TextArea } from '@/components/forms/fields';
import { optionsOf } from '@/components/motions/choices';
import { Notice } from '@/components/ui/notice';
import { Titled } from '@/components/ui/titled';
import { textOr } from '@/lib/bodies/text';
import type { ItemView, MotionView } from '@/lib/votes/motion-view';
import { lastVotedText, placesOpen } from '@/lib/votes/rulings';
import { positionName } from '@/lib/votes/words';
import { capitalised } from '@/lib/words';
import { CommandForm } from '../../../_kit/command-form';
import { asSeen, type Held } from './held';
import { PublicReason } from './rulings';

function TieBreak({ motion, item }: { motion: MotionView; item: ItemView }) {
  const places = item.count ? placesOpen(item.count) : 0;
  if (!item.count || places <= 0) return null;
  const options = item.count.tied.map((value) => ({
    value,
    label: capitalised(positionName(item, value)),
  }));
  const field = {
    name: 'positions',
    label: `Your choice on: ${textOr(item.title, 'the motion as a whole')}`,
    options,
  };
  return (
    <>
      <h3>Break the tie</h3>
      <CommandForm
        command="motions.break-tie"
        fixed={{ ...asSeen(motion), item: item.id }}
        submit="Break the tie"
        confirm="Your choice is public at once, apart from the members’ advice."
      >
        {places > 1 ? <Checkboxes {...field} hint={`Pick ${places}.`} /> : <Radios {...field} />}
        <PublicReason />
      </CommandForm>
    </>
  );
}

export const TieBreaks = ({ motion }: { motion: MotionView }) =>
  motion.rounds
    .flatMap(({ items }) => items)
    .map((item) => <TieBreak key={item.id} motion={motion} item={item} />);

const DECISIONS = optionsOf(
  { ratified: 'Ratify', declined: 'Decline', decided: 'Decide under retained authority' },
  { decided: 'It takes effect on your authority, not on the members’ advice.' },
);

export function Decide({ held: { motion, bars } }: { held: Held }) {
  const voted = lastVotedText(motion, ({ state }) => state !== 'none');
  return (
    <>
      {bars.length > 0 && (
        <Notice tone="warn" title="It cannot be ratified as it stands">
          <Titled as="p">{bars.map(({ reason, next }) => `${reason} ${next}`).join(' ')}</Titled>
        </Notice>
      )}
      <CommandForm
        key={motion.rounds.length}
        command="motions.decide"
        fixed={asSeen(motion)}
        submit="Record my decision"
        confirm="This ends the motion. Your decision is public at once, and cannot be changed."
      >
        <Radios
          name="decision"
          label="Your decision"
          options={DECISIONS.filter(({ value }) => value !== 'ratified' || bars.length === 0)}
        />
        <TextArea
          name="resolution"
          label="Final resolution"
          hint="If you change its words, it is flagged as amended and not voted again. A declined motion has none."
          defaultValue={textOr(voted, '')}
          rows={6}
        />
        <TextArea
          name="reason"
          label="Your reason"
          hint="Needed unless you ratify."
          rows={2}
          optional
        />
      </CommandForm>
    </>
  );
}
