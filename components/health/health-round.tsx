import { textOr } from '@/lib/bodies/text';
import { healthIndex } from '@/lib/health/health-index';
import { readScores, type HealthRound as Round, type HealthRow } from '@/lib/health/scores';
import { formulaOf, PART_NAMES, PARTS } from '@/lib/health/weights';
import { Table } from '../ui/table';
import { Time } from '../ui/time';

function Figures({ round, row }: { round: Round; row: HealthRow }) {
  const given = readScores(row.scores);
  if (!given) {
    const unanswered = round.closedAt === null ? 'Not yet given' : 'Missing';
    return (
      <td colSpan={PARTS.length + 2} className="absent">
        {row.scores.state === 'none' ? unanswered : textOr(row.scores)}
      </td>
    );
  }
  const { H, lowest, lowestScore, reportedDiffers } = healthIndex(
    round.weights,
    given.scores,
    given.reported,
  );
  return (
    <>
      <td>
        <strong>{H}</strong>
        {reportedDiffers !== null && (
          <small className="vote-mark"> reported as {reportedDiffers}</small>
        )}
      </td>
      <td>
        {lowest.join(', ')} {lowestScore}
      </td>
      {PARTS.map((part) => (
        <td key={part}>{given.scores[part]}</td>
      ))}
    </>
  );
}

export function HealthRound({ round, zone }: { round: Round; zone: string }) {
  const { number, openedAt, closedAt } = round;
  const parts = PARTS.map((part) => (
    <abbr key={part} title={PART_NAMES[part]}>
      {part}
    </abbr>
  ));
  return (
    <section>
      <h2>Round {number}</h2>
      <p className="meta">
        Opened <Time at={openedAt} zone={zone} dateOnly />
        {closedAt === null ? (
          ' and still open'
        ) : (
          <>
            , revealed <Time at={closedAt} zone={zone} dateOnly />
          </>
        )}
        . {formulaOf(round.weights)}, recomputed from the parts.
      </p>
      <Table
        titled
        caption={`Self-reports of round ${number}: no evidence of experience`}
        className="health"
        columns={['Member', 'H', 'Lowest part', ...parts]}
      >
        {round.rows.map((row) => (
          <tr key={row.account}>
            <th scope="row">
              {row.name}
              {row.relayedBy && <small> relayed by {row.relayedBy}, who saw it</small>}
            </th>
            <Figures round={round} row={row} />
          </tr>
        ))}
      </Table>
    </section>
  );
}
