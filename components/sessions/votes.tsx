import type { Ballot, SessionRecord } from '@/lib/sessions/record';
import { changedMind } from '@/lib/sessions/verdict';
import type { Story } from '@/lib/sessions/view';
import { CHANGE_WORDS, listed, memberName } from '@/lib/sessions/words';
import { Tag } from '../ui/tag';
import { Provenance, Words } from './contribution';

function voteWords({ approves, favorite, declined }: Ballot): string {
  if (declined) return `Declined on ${declined} grounds.`;
  const approved = approves.length > 0 ? listed(approves) : 'none';
  return `Approves ${approved}. ${favorite ? `Favorite: ${favorite}` : 'No favorite'}.`;
}

function Change({ first, second }: { first?: Ballot; second: Ballot }) {
  if (!first || !changedMind(first, second)) return null;
  return second.change ? (
    <Tag tone="accent">Changed its mind: {CHANGE_WORDS[second.change]}</Tag>
  ) : (
    <Tag tone="bad">Changed with no stated reason: not counted</Tag>
  );
}

const ballotOf = ({ rounds }: SessionRecord, round: number, id: string) =>
  rounds[round]?.ballots.find(({ member }) => member === id);

/** `reported` are the dissenters, whose reports have a section of their own. */
export function Rounds({ record, reported = [] }: { record: SessionRecord; reported?: string[] }) {
  return record.rounds.map((_, round) => (
    <section key={round}>
      <h3>Round {round + 1}</h3>
      <ul className="ballots">
        {record.members.map(({ id, model }) => {
          const [ballot, first] = [ballotOf(record, round, id), ballotOf(record, round - 1, id)];
          return (
            <li key={id}>
              <strong>{memberName(record, id)}</strong>
              {ballot ? (
                <div>
                  <p>
                    {voteWords(ballot)} <Change first={first} second={ballot} />
                  </p>
                  <Words>{ballot.reason}</Words>
                  {!reported.includes(id) && <Words>{ballot.dissent}</Words>}
                  <Provenance of={{ model, ...ballot }} record={record} />
                </div>
              ) : (
                <p className="absent">{first ? 'Its first ballot stands' : 'No ballot'}</p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  ));
}

export function MinorityReports({ story: { record, verdict } }: { story: Story }) {
  return verdict.dissenters.map((id) => {
    const ballots = [0, 1].flatMap((round) => ballotOf(record, round, id) ?? []);
    const standing = verdict.ignoredChanges.includes(id) ? ballots[0] : ballots.at(-1);
    const said = (field: 'dissent' | 'reason') => ballots.flatMap((ballot) => ballot[field] ?? []);
    const reports = [...new Set(said(said('dissent').length > 0 ? 'dissent' : 'reason'))];
    return (
      <section key={id} className="minority-report">
        <h3>{memberName(record, id)}</h3>
        <p className="meta">{standing && voteWords(standing)}</p>
        {reports.map((report) => (
          <Words key={report}>{report}</Words>
        ))}
        {reports.length === 0 && <p className="absent">It gave no reason.</p>}
      </section>
    );
  });
}
