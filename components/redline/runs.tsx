import type { Run } from '@/lib/editions/word-diff';
import { Redacted } from '../ui/record-text';

/** Characters of unchanged text that stay in view beside a change. */
const CONTEXT = 160;

/** A word-level comparison. Long unchanged stretches are cut to the words beside the changes. */
export function Runs({ runs }: { runs: Run[] }) {
  return runs.map(({ change, text }, index) => {
    if (change !== 'same') {
      const [Mark, words] = [change === 'added' ? 'ins' : 'del', text.trimEnd()] as const;
      return [
        <Mark key={index}>
          <Redacted words={words} />
        </Mark>,
        text.slice(words.length),
      ];
    }
    const headEnd = index === 0 && runs.length > 1 ? 0 : text.indexOf(' ', CONTEXT);
    const tailStart =
      index === runs.length - 1 ? text.length : text.lastIndexOf(' ', text.length - CONTEXT);
    if (headEnd < 0 || tailStart - headEnd < CONTEXT) return <Redacted key={index} words={text} />;
    return (
      <span key={index}>
        <Redacted words={text.slice(0, headEnd)} />{' '}
        <span className="redline-gap">… unchanged …</span>
        <Redacted words={text.slice(tailStart)} />
      </span>
    );
  });
}
