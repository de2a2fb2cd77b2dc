import { textOr } from '@/lib/bodies/text';
import { ADVICE_NAMES } from '@/lib/vote-reports/advice';
import { QUESTION_KINDS, type MemberView } from '@/lib/votes/motion-view';
import { STATE_NAMES } from '@/lib/votes/words';
import { FilterForm, type Filter } from '../ui/filter-form';

const optionsOf = (names: Record<string, string>) =>
  Object.entries(names).map(([value, label]) => ({ value, label }));

interface Props {
  action: string;
  query: Record<string, string>;
  /** Left out where the page is not filtered by member. */
  members?: MemberView[];
}

export function VoteFilters({ action, query, members }: Props) {
  const who = members?.map(({ id, name }) => ({ value: id, label: textOr(name) }));
  const filters: Filter[] = [
    ...(who ? [{ name: 'member', label: 'Member', options: who }] : []),
    { name: 'advice', label: "Members' advice", options: optionsOf(ADVICE_NAMES) },
    { name: 'outcome', label: 'Outcome', options: optionsOf(STATE_NAMES), titled: true },
    {
      name: 'kind',
      label: 'Kind',
      options: QUESTION_KINDS.map((value) => ({ value, label: value })),
    },
    { name: 'from', label: 'From', type: 'date' },
    { name: 'to', label: 'To', type: 'date' },
  ];
  return (
    <details className="vote-filters" open={filters.some(({ name }) => query[name])}>
      <summary>Filter</summary>
      <FilterForm
        action={action}
        submit="Apply"
        filters={filters.map((filter) => ({ ...filter, value: query[filter.name] }))}
      />
    </details>
  );
}
