import { grantName, grantPath, scopeWords, STATE_WORDS, type GrantView } from '@/lib/grants/grant';
import { Table } from '../ui/table';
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
  caption: string;
  zone: string;
  /** What the path of each grant follows: nothing, or the console's. */
  under?: string;
}

export function GrantTable({ grants, caption, zone, under = '' }: Props) {
  return (
    <Table caption={caption} hideCaption columns={['Grant', 'Holder', 'State', 'Terms']}>
      {grants.map((grant) => (
        <tr key={grant.number}>
          <th scope="row">
            <a href={under + grantPath(grant.number)}>{grantName(grant)}</a>
          </th>
          <td>{grant.holder.name}</td>
          <td>
            <GrantState {...grant} />
          </td>
          <td>
            {scopeWords(grant.scopes)}
            <div className="meta">
              Until <Time at={grant.until} zone={zone} dateOnly />. Uses: {usesWords(grant)}.
            </div>
          </td>
        </tr>
      ))}
    </Table>
  );
}
