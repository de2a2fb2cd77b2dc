import { THIN_TESTS } from '@/lib/sessions/departures';
import { departureWords, headline, why } from '@/lib/sessions/explain';
import { passRate, type PassRate } from '@/lib/sessions/pass-rates';
import { WEIGHT } from '@/lib/sessions/verdict';
import type { Story } from '@/lib/sessions/view';
import { listed, memberName, percent } from '@/lib/sessions/words';
import { Bar } from '../stats/bar';
import { Notice } from '../ui/notice';
import { Table } from '../ui/table';

export const rateWords = (rate: PassRate) => (rate.total > 0 ? percent(rate) : 'Not tested');

function Tally({ story: { record, verdict } }: { story: Story }) {
  return (
    <Table
      caption="The votes that count"
      columns={['Solution', 'Approvals', 'Favorites', 'Tests passed']}
      className="session-tally"
    >
      {verdict.tally.map(({ label, approvals, favorites }) => (
        <tr key={label}>
          <th scope="row">
            <a href={`#solution-${label}`}>{label}</a>
          </th>
          <td>
            <Bar part={approvals} whole={verdict.voters} /> {approvals}
          </td>
          <td>{favorites}</td>
          <td>{rateWords(passRate(record, label))}</td>
        </tr>
      ))}
    </Table>
  );
}

function Weighted({ story: { record, verdict } }: { story: Story }) {
  if (!verdict.weighted) return null;
  const { winner, weights } = verdict.weighted;
  const each = record.members.map(({ id }) => `${memberName(record, id)} ${weights[id]}`);
  return (
    <p>
      <strong>Weighted by track record:</strong>{' '}
      {winner === null ? 'no solution wins' : `solution ${winner} wins`}
      {winner === verdict.winner ? ', as in the plain count.' : ', unlike the plain count.'}{' '}
      <span className="meta">
        The weights are {listed(each)}. A weight stays between {WEIGHT.least} and {WEIGHT.most}, and
        is 1 until {WEIGHT.afterVotes} votes have been scored.
      </span>
    </p>
  );
}

export function VerdictSection({ story }: { story: Story }) {
  const { verdict, departures, thinTests } = story;
  const held = verdict.by === 'safety-hold';
  const tone = held ? 'bad' : verdict.winner && departures.length === 0 ? 'good' : 'warn';
  return (
    <>
      <div className={`session-verdict tone-${tone}`}>
        <p className="eyebrow">{verdict.provisional ? 'Provisional verdict' : 'Verdict'}</p>
        <h2>{headline(verdict)}</h2>
        <p>{why(story)}</p>
        {verdict.unanimous && (
          <p>
            The first round was unanimous. That is evidence, not proof: models learn from much the
            same material, and can be wrong together.
          </p>
        )}
      </div>
      {departures.map((departure) => {
        const [title, detail] = departureWords(departure, story);
        return (
          <Notice key={departure} tone="bad" title={title}>
            {detail}
          </Notice>
        );
      })}
      {thinTests && (
        <Notice titled tone="warn" title="The tests are thin">
          Fewer than {THIN_TESTS} tests were run against solution {verdict.winner}, so little but
          the members’ opinion supports it.
        </Notice>
      )}
      {!held && verdict.tally.length > 0 && <Tally story={story} />}
      {!held && <Weighted story={story} />}
    </>
  );
}
