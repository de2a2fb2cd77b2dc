import { textOr, type Text } from '@/lib/bodies/text';

const MARK = /(\[redacted: [^[\]\n]{1,80}\])/i;

/** A stored text as it was typed, or why it is absent. It fits in a heading, a cell or a paragraph. */
export function RecordText({ text }: { text: Text }) {
  if (text.state !== 'shown') return <span className="absent">{textOr(text)}</span>;
  return (
    <span className="record-text" dir="auto">
      {text.text.split(MARK).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} className="redaction">
            {piece}
          </span>
        ),
      )}
    </span>
  );
}
