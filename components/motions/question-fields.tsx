import { textOr } from '@/lib/bodies/text';
import type { MotionView } from '@/lib/votes/motion-view';
import { Checkbox, Radios, TextArea, TextField } from '../forms/fields';
import { optionsOf } from './choices';

const KINDS = optionsOf(
  {
    governance: 'Governance',
    design: 'Design',
    product: 'Product performance',
    election: 'Election',
  },
  {
    product: 'Members agreeing is no evidence that something works.',
    election: 'Nobody may vote for themself.',
  },
);

interface Props {
  /** Whether it is put to the members, and so can be an election. */
  voted?: boolean;
  /** The motion that it reopens. */
  earlier?: MotionView | null;
}

export function QuestionFields({ voted, earlier }: Props) {
  return (
    <>
      <TextField
        name="title"
        label="Title"
        defaultValue={earlier ? textOr(earlier.title, '') : undefined}
      />
      <TextArea
        name="text"
        label="Text"
        hint="The exact words that are to be adopted."
        rows={6}
        defaultValue={earlier ? textOr(earlier.text, '') : undefined}
      />
      <Radios
        name="kind"
        defaultValue={earlier?.kind}
        label="Kind of question"
        options={KINDS.filter(({ value }) => voted || value !== 'election')}
      />
      <TextArea
        name="verified"
        label="What was verified"
        hint="Shown beside the result."
        rows={2}
        optional
      />
      <TextArea name="notVerified" label="What was not verified" rows={2} optional />
      <Checkbox
        name="confidential"
        defaultValue={earlier?.confidential}
        label="Confidential"
        hint="Its texts stay restricted. Its number, its date and every vote are still public."
      />
    </>
  );
}
