import { textOr, type Text } from '@/lib/bodies/text';

const MARK = /(\[redacted: [^[\]\n]{1,80}\])/i;

/** A stored text as it was typed, or why it is absent. It fits in a heading, a cell or a paragraph. */
export function RecordText({ text }: { text: Text }) {
  if (text.state !== 'shown') return <span className="absent">{textOr(text)}</span>;
  return (
    <span className="record-text" dir="auto">
      <Redacted words={text.text} />
    </span>
  );
}

/** Words with each redaction mark in them drawn as a bar. */
export function Redacted({ words }: { words: string }) {
  return words.split(MARK).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} className="redaction">
        {piece}
      </span>
    ),
  );
}
