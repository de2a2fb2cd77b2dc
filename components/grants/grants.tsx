import { grantName, scopeWords, STATE_WORDS, type GrantView } from '@/lib/grants/grant';
import { Numbered } from '../ui/numbered';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';

/** That a grant is revoked and that its work has stopped are two facts, so they are two tags. */
export function GrantState({ state, stopped, type }: GrantView) {
  return (
    <>
      <Tag tone={state === 'in-force' ? 'good' : 'neutral'}>{STATE_WORDS[state]}</Tag>{' '}
      {stopped ? (
        <Tag tone="good">Verified stopped</Tag>
      ) : (
        state === 'revoked' && type !== 'continuity' && <Tag tone="warn">Stop not verified</Tag>
      )}
    </>
  );
}

export const usesWords = ({ used, uses }: GrantView) =>
  uses === null ? `${used}, with no limit` : `${used} of ${uses}`;

interface Props {
  grants: GrantView[];
  zone: string;
  /** What the path of each grant follows: nothing, or the console's. */
  under?: string;
}

export function Grants({ grants, zone, under = '' }: Props) {
  const rows = grants.map((grant) => ({
    number: grant.number,
    label: `${grantName(grant)}, to ${grant.holder.name}`,
    tags: <GrantState {...grant} />,
    summary: scopeWords(grant.scopes),
    meta: (
      <>
        Until <Time at={grant.until} zone={zone} dateOnly />. Uses: {usesWords(grant)}.
      </>
    ),
  }));
  return <Numbered path={`${under}/grants`} rows={rows} />;
}
