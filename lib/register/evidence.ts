// A result's words are stored as one text, with a line for each thing and nothing escaped, so that
// any of them can be found and redacted later and the rest still read.
import { OUTCOMES, type Evidence } from './register';

export const noEvidence = (): Evidence => ({ code: [], tests: [], note: '' });

/** Each line opens with the number of its row. */
export const evidenceText = (rows: Evidence[]) =>
  rows
    .flatMap(({ code, tests, note }, at) =>
      [
        ...code.map(({ path, missing }) => `${missing ? 'missing' : 'code'}: ${path}`),
        ...tests.map(({ name, outcome }) => `${outcome}: ${name}`),
        ...(note ? [`note: ${note}`] : []),
      ].map((line) => `${at + 1} ${line}`),
    )
    .join('\n');

export function readEvidence(text: string): (at: number) => Evidence {
  const rows = new Map<number, Evidence>();
  for (const line of text.split('\n')) {
    const [, number, label, words = ''] = /^(\d+) (\w+): (.*)$/s.exec(line) ?? [];
    const row = rows.get(Number(number)) ?? noEvidence();
    rows.set(Number(number), row);
    const outcome = OUTCOMES.find((one) => one === label);
    if (outcome) row.tests.push({ name: words, outcome });
    else if (label === 'note') row.note = words;
    else if (label) row.code.push({ path: words, missing: label === 'missing' });
  }
  return (at) => rows.get(at + 1) ?? noEvidence();
}
