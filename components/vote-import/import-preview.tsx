import { ACTION_NAMES, openQuestions, totalsOf, type Summary } from '@/lib/vote-import/summary';
import { counted } from '@/lib/words';
import { Notice } from '../ui/notice';
import { Table } from '../ui/table';
import { Titled } from '../ui/titled';

const MOST_ROWS = 200;

const DECISIONS = { ratified: 'ratified', declined: 'declined', undecided: 'words only' };

/** Stands inside the form that chose the file, so that its answers are sent with that file. */
export function ImportPreview({ summary }: { summary: Summary & { digest: string } }) {
  const { items, members, prose, warnings, questions, digest } = summary;
  const open = openQuestions(summary).length;
  const adds = items.some(({ action }) => action !== 'skip');
  return (
    <>
      <p className="form-title">Preview: nothing has been written</p>
      <p>
        {totalsOf(summary)}{' '}
        {prose.length > 0 &&
          `${counted(prose.length, 'motion is', 'motions are')} told only in prose.`}
      </p>
      {questions.map(({ id, text, choices, answer }, at) => (
        <div className="field" key={`${id} ${answer}`}>
          <label htmlFor={`question-${at}`}>{text}</label>
          <select
            id={`question-${at}`}
            name="map"
            defaultValue={answer === null ? '' : `${id}=${answer}`}
          >
            <option value="">Choose</option>
            {choices.map(({ value, label }) => (
              <option key={value} value={`${id}=${value}`}>
                {label}
              </option>
            ))}
          </select>
        </div>
      ))}
      {items.length > 0 && (
        <Table
          titled
          caption="What the file holds"
          columns={['Item', "Members' advice", 'Architect', 'On import']}
        >
          {items.slice(0, MOST_ROWS).map(({ title, date, score, decision, action }, at) => (
            <tr key={at}>
              <th scope="row">
                {title} {date && <small className="whitespace-nowrap">{date}</small>}
              </th>
              <td>{score}</td>
              <td>{decision && DECISIONS[decision]}</td>
              <td>{ACTION_NAMES[action]}</td>
            </tr>
          ))}
        </Table>
      )}
      {items.length > MOST_ROWS && (
        <p>There are {counted(items.length - MOST_ROWS, 'more item')}.</p>
      )}
      {members.length > 0 && (
        <details>
          <Titled as="summary">The members&apos; names</Titled>
          <p>{members.join('; ')}</p>
        </details>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <input type="hidden" name="digest" value={digest} />
      {/* Enter in a field presses a form's first submit button, which must not be the import. */}
      <button disabled hidden />
      {open > 0 && <button>Preview with these answers</button>}
      {open === 0 && adds && (
        <>
          <Notice tone="warn" title="This cannot be undone">
            Each position becomes public at once, labelled as imported. Names, titles and words that
            are not public yet wait for the next review.
          </Notice>
          <button name="step" value="import">
            Import these votes
          </button>
        </>
      )}
    </>
  );
}
