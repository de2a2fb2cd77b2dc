import { textOr } from '@/lib/bodies/text';
import { CONSTITUTION, editionPath } from '@/lib/document/edition';
import {
  OUTCOME_WORDS,
  STANDING_MEANINGS,
  STANDINGS,
  tallyWords,
  type Register,
  type RegisterRow,
  type Standing,
} from '@/lib/register/register';
import { capitalised, counted } from '@/lib/words';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { Redacted } from '../ui/record-text';
import { Table } from '../ui/table';
import { Tag, type Tone } from '../ui/tag';
import { Time } from '../ui/time';

const TONES: Record<Standing, Tone> = {
  enforced: 'good',
  unproven: 'bad',
  convention: 'neutral',
  gap: 'warn',
  uncovered: 'bad',
};

export function RegisterSummary({ register, zone }: { register: Register; zone: string }) {
  const { rows, time, by, hands, edition, evidence } = register;
  const named = (flag: 'changed' | 'advanced') => {
    const labels = rows.filter((row) => row[flag]).map(({ clause }) => clause.label);
    return labels.length > 0 && labels.join('; ');
  };
  return (
    <>
      <Facts
        items={[
          ['Clauses', rows.length > 0 && tallyWords(rows)],
          [
            'Sent in',
            <>
              <Time at={time} zone={zone} /> by {by}, for{' '}
              <a href={editionPath(CONSTITUTION, edition)}>edition {edition}</a>
            </>,
          ],
          ['Review', hands !== '' && capitalised(hands)],
          ['Enforcing code changed', named('changed')],
          ['Further built', named('advanced')],
        ]}
      />
      {evidence !== 'shown' && evidence !== 'none' && (
        <Notice tone="warn">Its files, tests and notes: {textOr({ state: evidence })}.</Notice>
      )}
      {rows.length === 0 && (
        <Notice tone="warn">The rows cannot be shown while the constitution is withdrawn.</Notice>
      )}
    </>
  );
}

export function RegisterTable({ rows }: { rows: RegisterRow[] }) {
  return (
    <>
      <details>
        <summary className="meta">What the words mean</summary>
        <Facts items={STANDINGS.map((one) => [capitalised(one), STANDING_MEANINGS[one]])} />
      </details>
      <Table caption="The register, by clause" hideCaption columns={['Clause', 'Standing']}>
        {rows.map((row) => (
          <tr key={row.clause.href} id={row.clause.href.split('#')[1]}>
            <td>
              <a href={row.clause.href}>
                <Redacted words={row.clause.label} />
              </a>
              {row.note && (
                <div className="meta" dir="auto">
                  <Redacted words={row.note} />
                </div>
              )}
              <Evidence row={row} />
            </td>
            <td>
              <Tag tone={TONES[row.standing]}>{row.standing}</Tag>
              {row.standing !== 'uncovered' && (
                <div className="meta">{row.mandatory ? 'mandatory' : 'optional'}</div>
              )}
              {row.changed && <Tag tone="accent">code changed</Tag>}
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function Evidence({ row: { code, tests, standing } }: { row: RegisterRow }) {
  if (code.length + tests.length === 0) return null;
  return (
    <details open={standing === 'unproven'} className="meta wrap-anywhere my-0">
      <summary>
        {counted(code.length, 'file')}, {counted(tests.length, 'test')}
      </summary>
      <ul>
        {code.map(({ path, missing }, at) => (
          <li key={at}>
            <code>
              <Redacted words={path} />
            </code>{' '}
            {missing && <Tag tone="bad">missing</Tag>}
          </li>
        ))}
        {tests.map(({ name, outcome }, at) => (
          <li key={`test-${at}`}>
            <Redacted words={name} />{' '}
            <Tag tone={outcome === 'passed' ? 'good' : 'bad'}>{OUTCOME_WORDS[outcome]}</Tag>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** `room` is null while there is no constitution to add to. */
export function OneBuilt({ room }: { room: number | null }) {
  return (
    <Notice title="One in, one built">
      A new article is published only after the register has shown another clause built, or with
      more passing tests than before.{' '}
      {room !== null &&
        (room > 0
          ? `There is now room for ${counted(room, 'new article')}.`
          : 'The next has to wait for one.')}
    </Notice>
  );
}
