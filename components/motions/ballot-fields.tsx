import { textOr } from '@/lib/bodies/text';
import { positionsFor } from '@/lib/votes/casting';
import type { ItemView } from '@/lib/votes/motion-view';
import { isOption } from '@/lib/votes/position';
import type { ReadBallot } from '@/lib/votes/read-ballot';
import { JUDGEMENT_NAMES, positionName } from '@/lib/votes/words';
import { capitalised } from '@/lib/words';
import { Checkboxes, Radios, TextArea } from '../forms/fields';
import { optionsOf } from './choices';

export interface BallotFieldsProps {
  items: ItemView[];
  member: string;
  /** The member is the steward, and has argued. */
  judges: boolean;
  /** What a pasted reply plainly says. */
  read?: ReadBallot;
  relayed?: boolean;
}

const HINTS: Record<string, string> = {
  abstain: 'Answers, and takes no side.',
  'no-objection': 'Answers, and is not counted as approval.',
  recused: 'Has an interest, and takes no part.',
};

export function BallotFields({ items, member, judges, read, relayed }: BallotFieldsProps) {
  return (
    <>
      {items.map((item, at) => {
        const options = positionsFor(item, member).map((value) => {
          const name = positionName(item, value);
          return {
            value,
            label: isOption(value) ? name : capitalised(name),
            hint: at === 0 && !relayed && HINTS[value],
          };
        });
        const title = textOr(item.title, 'The motion as a whole');
        const field = {
          name: `choices.${item.id}`,
          label: items.length > 1 ? `Item ${at + 1}. ${title}` : title,
          options,
        };
        return item.picks > 1 ? (
          <Checkboxes
            key={item.id}
            {...field}
            hint={`Pick up to ${item.picks}.`}
            defaultValue={read?.choices[at]}
          />
        ) : (
          <Radios key={item.id} {...field} defaultValue={read?.choices[at]?.[0]} />
        );
      })}
      {judges && (
        <Radios
          name="judgement"
          label="The steward’s argument was"
          options={optionsOf(JUDGEMENT_NAMES).map((option) => ({
            ...option,
            label: capitalised(option.label),
          }))}
          defaultValue={read?.judgement ?? undefined}
          optional={relayed}
        />
      )}
      {items.length > 0 && (
        <TextArea
          name="conditions"
          label="Conditions"
          defaultValue={read?.conditions ?? undefined}
          rows={2}
          optional
        />
      )}
    </>
  );
}
