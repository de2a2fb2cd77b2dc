import type { DocNode } from '@/lib/document/parsed';
import { passRate } from '@/lib/sessions/pass-rates';
import type { SessionRecord, SourceFile } from '@/lib/sessions/record';
import type { Story } from '@/lib/sessions/view';
import { Table } from '../ui/table';
import { Tag } from '../ui/tag';
import { Provenance, Words } from './contribution';
import { rateWords } from './verdict';

/** The coloured text of those files that have it. */
export type Coloured = Map<SourceFile, DocNode[] | undefined>;

function Listing({ name, nodes }: { name: string; nodes: DocNode[] }) {
  return (
    <pre tabIndex={0} role="group" aria-label={name}>
      <code>
        {nodes.map((node, at) =>
          typeof node === 'string' ? (
            node
          ) : (
            <span key={at} className={String(node.p?.className)}>
              {node.c?.join('')}
            </span>
          ),
        )}
      </code>
    </pre>
  );
}

export function Solutions({ story, coloured }: { story: Story; coloured: Coloured }) {
  const { record, verdict } = story;
  const wanted = verdict.winner === null ? verdict.tied : [verdict.winner];
  return record.solutions.map((solution) => (
    <section key={solution.label}>
      <h3 id={`solution-${solution.label}`}>
        Solution {solution.label}{' '}
        {solution.label === verdict.winner && <Tag tone="good">Recommended</Tag>}
      </h3>
      <Words>{solution.reason}</Words>
      <Provenance of={solution} record={record} />
      {solution.files.map((file, at) => (
        <details key={at} open={wanted.includes(solution.label)}>
          <summary>{file.path}</summary>
          <Listing name={file.path} nodes={coloured.get(file) ?? [file.content]} />
        </details>
      ))}
    </section>
  ));
}

export function Tests({ record }: { record: SessionRecord }) {
  const { tests, solutions, tribunal } = record;
  const labels = solutions.map(({ label }) => label);
  const cell = (suite: string, label: string) => {
    const run = tests.find((test) => test.suite === suite && test.solution === label);
    if (!run) return <span className="absent">Not run</span>;
    return (
      <Tag tone={run.passed === run.total ? 'good' : 'bad'}>
        {run.passed} of {run.total}
      </Tag>
    );
  };
  return (
    <>
      {tests.length > 0 && (
        <Table
          caption="Tests passed, by suite and solution"
          columns={['Suite', ...labels.map((label) => `Solution ${label}`)]}
        >
          {[...new Set(tests.map(({ suite }) => suite))].map((suite) => (
            <tr key={suite}>
              <th scope="row">{suite}</th>
              {labels.map((label) => (
                <td key={label}>{cell(suite, label)}</td>
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row">All suites</th>
            {labels.map((label) => (
              <td key={label}>{rateWords(passRate(record, label))}</td>
            ))}
          </tr>
        </Table>
      )}
      {tests.map(({ suite, solution, output }, at) => {
        const name = `Output of “${suite}” on solution ${solution}`;
        return output === undefined ? null : (
          <details key={at}>
            <summary>{name}</summary>
            <Listing name={name} nodes={[output]} />
          </details>
        );
      })}
      {tribunal && (
        <>
          <h3>
            The Tribunal recommended{' '}
            {tribunal.recommends ? `solution ${tribunal.recommends}` : 'no solution'}
          </h3>
          <Words>{tribunal.reason}</Words>
          <Provenance of={tribunal} record={record} />
        </>
      )}
    </>
  );
}
