import { money, SETTLED_WORDS } from '@/lib/sessions/words';
import { FLOOR, MEASURES, type Figures, type Measure } from '@/lib/stats/figures';
import { monthName } from '@/lib/stats/months';
import { counted } from '@/lib/words';
import { Empty } from '../ui/empty';
import { PageHeading } from '../ui/page-heading';
import { Table } from '../ui/table';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { Bar } from './bar';

const MEASURE_WORDS: Record<Measure, string> = {
  ...SETTLED_WORDS,
  unanimous: 'Unanimous in the first round',
  departed: 'Departed from the rules',
  absorbed: 'Had spend absorbed',
};

interface Period {
  month: number;
  figures: Figures | null;
}

function Overview({ periods }: { periods: Period[] }) {
  const most = Math.max(...periods.map(({ figures }) => figures?.sessions ?? 0));
  return (
    <Table caption="Sessions by month" columns={['Month', 'Sessions', 'Chart']}>
      {periods.map(({ month, figures }) => (
        <tr key={month}>
          <th scope="row">
            {figures ? <a href={`#month-${month}`}>{monthName(month)}</a> : monthName(month)}
          </th>
          {figures ? (
            <>
              <td>{figures.sessions.toLocaleString('en')}</td>
              <td>
                <Bar part={figures.sessions} whole={most} />
              </td>
            </>
          ) : (
            <Titled as="td" colSpan={2} className="absent">
              Fewer than {FLOOR} participants
            </Titled>
          )}
        </tr>
      ))}
    </Table>
  );
}

function Month({ month, figures }: { month: number; figures: Figures }) {
  const { sessions, counts, absorbed } = figures;
  const withheld = MEASURES.filter((measure) => counts[measure] === undefined);
  const undivided = withheld.length === MEASURES.length;
  return (
    <>
      <h2 id={`month-${month}`}>{monthName(month)}</h2>
      {undivided ? (
        <Titled as="p">
          These {sessions.toLocaleString('en')} sessions are not broken down, since that could
          single out a few participants.
        </Titled>
      ) : (
        <Table
          caption={`Of ${counted(sessions, 'session')} in ${monthName(month)}`}
          columns={['How it went', 'Sessions', 'Share']}
        >
          {MEASURES.map((measure) => {
            const count = counts[measure];
            return count === undefined ? null : (
              <tr key={measure}>
                <th scope="row">{MEASURE_WORDS[measure]}</th>
                <td>{count.toLocaleString('en')}</td>
                <td>
                  <Bar part={count} whole={sessions} /> {Math.round((100 * count) / sessions)}%
                </td>
              </tr>
            );
          })}
        </Table>
      )}
      {absorbed.map(({ amount, currency }) => (
        <Titled as="p" key={currency}>
          Spend past participants’ limits that was absorbed, not billed:{' '}
          <strong className="whitespace-nowrap">{money(amount, currency)}</strong>.
        </Titled>
      ))}
      {!undivided && withheld.length > 0 && (
        <p className="meta">
          Not given: {withheld.map((measure) => MEASURE_WORDS[measure].toLowerCase()).join('; ')}.
        </p>
      )}
    </>
  );
}

interface Props {
  periods: Period[];
  /** When the next month's figures appear. */
  nextAt: number;
  zone: string;
}

export function StatsPage({ periods, nextAt, zone }: Props) {
  return (
    <>
      <PageHeading titled title="Statistics">
        How the council’s sessions went, for the participants who chose to be counted. The next
        month appears on <Time at={nextAt} zone={zone} dateOnly />.
      </PageHeading>
      {periods.length === 0 ? (
        <Empty>
          No month has ended yet. Its figures appear here once at least {FLOOR} participants have
          opted in and had a session.
        </Empty>
      ) : (
        <Overview periods={periods} />
      )}
      {periods.map(
        ({ month, figures }) => figures && <Month key={month} {...{ month, figures }} />,
      )}
      <h2>How these are counted</h2>
      <ul>
        <Titled as="li">
          Participants opt in, so these are not all sessions, and may not be typical. Scripted runs
          are never counted.
        </Titled>
        <Titled as="li">
          A figure is not given if it is nought, if it rests on fewer than {FLOOR} participants, or
          if such a figure might follow from it by subtraction.
        </Titled>
        <li>Months are in UTC. Once a month is published, its figures never change.</li>
        <li>
          Verdicts are this site’s own recount. Agreement between models is evidence, not proof that
          they were right.
        </li>
      </ul>
    </>
  );
}
