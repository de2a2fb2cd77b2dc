import { QUESTION_KINDS } from '@/lib/votes/motion-view';
import { KIND_NAMES } from '@/lib/votes/words';
import { capitalised } from '@/lib/words';
import { Select } from '../forms/fields';

export function KindField({ hint }: { hint?: string }) {
  const options = QUESTION_KINDS.map((value) => ({ value, label: capitalised(KIND_NAMES[value]) }));
  return (
    <Select
      name="kind"
      label="Kind of question"
      hint={hint}
      defaultValue="unstated"
      options={options}
    />
  );
}
