import type { Labelled } from '@/lib/claims/view';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';

/** A link that has been redacted is no longer one. */
const LINK = /^https?:\/\/[^\s[\]]+$/i;

function Part({ name, text }: Labelled) {
  if (name === 'link' && text.state === 'shown' && LINK.test(text.text)) {
    return (
      <a className="hash" href={text.text} rel="nofollow noreferrer">
        {text.text}
      </a>
    );
  }
  const words = <RecordText text={text} />;
  const isCode = (name === 'query' || name === 'rows') && text.state === 'shown';
  return isCode ? <samp className="hash">{words}</samp> : words;
}

export function Parts({ parts }: { parts: Labelled[] }) {
  if (parts.length === 0) return null;
  return <Facts items={parts.map((part) => [part.label, <Part key={part.name} {...part} />])} />;
}
