import { FLAGS_MEAN, type Flags } from '@/lib/claims/lint';
import { counted } from '@/lib/words';
import { Notice } from '../ui/notice';

export function FlaggedWords({ flags: { items, more } }: { flags: Flags }) {
  if (items.length === 0) return null;
  return (
    <Notice tone="warn" title={`${counted(items.length + more, 'word')} may claim too much`}>
      <ul>
        {items.map(({ label, before, word, after }, at) => (
          <li key={at}>
            {label}: “{before}
            <mark>{word}</mark>
            {after}”
          </li>
        ))}
        {more > 0 && <li>And {more.toLocaleString('en')} more.</li>}
      </ul>
      <p>{FLAGS_MEAN}</p>
    </Notice>
  );
}
