import {
  comparePath,
  type DocumentSummary,
  type EditionLine,
  editionPath,
  IMPORTED,
} from '@/lib/document/edition';
import { capitalised } from '@/lib/words';
import { EntryLink } from '../log/entry-link';
import { Hash } from '../ui/hash';
import { Notice } from '../ui/notice';
import { Time } from '../ui/time';
import { Links, Reissued } from './changelog';

interface Props {
  line: EditionLine;
  by: string | null;
  /** The documents that prevail over this one, and how many the site has. */
  above: DocumentSummary[];
  documents: number;
  /** Null while the text is withdrawn. */
  sha256: string | null;
  notice: string;
  zone: string;
}

/** What stands under a document's title: which text this is, and how far to trust it. */
export function EditionHead({ line, by, above, documents, sha256, notice, zone }: Props) {
  const { document, number, time, motions, reissued } = line;
  const superseded = number < document.edition;
  const changes = number > 1 && {
    href: comparePath(document.number, number - 1, number),
    label: 'What changed',
  };
  const tools = [
    ...(sha256
      ? [
          {
            href: `${superseded ? editionPath(document.number, number) : document.path}.md`,
            label: 'The exact file',
          },
        ]
      : []),
    ...(sha256 && changes ? [changes] : []),
    { href: `${document.path}/editions`, label: 'All editions' },
  ];
  return (
    <>
      <p className="meta">
        <strong>Edition {number}</strong>, <Time at={time} zone={zone} dateOnly />
        {motions.length > 0 && (
          <>
            , under <Links links={motions} />
          </>
        )}
        . {by ? `${capitalised(by)}.` : IMPORTED} {reissued && <Reissued />}
      </p>
      {sha256 && (
        <p className="meta">
          SHA-256 <Hash value={sha256} />
        </p>
      )}
      {documents > 1 && (
        <p className="meta">
          {above.length === 0 ? (
            <>
              In a conflict it prevails over <a href="/documents">the other documents</a>.
            </>
          ) : (
            <>
              In a conflict it yields to{' '}
              <Links links={above.map(({ path, name }) => ({ href: path, label: name }))} />.
            </>
          )}
        </p>
      )}
      <p className="meta doc-tools">
        <Links links={tools} between=" · " /> · <EntryLink entry={line.entry} />
      </p>
      {superseded && (
        <Notice tone="warn" title="This is not the current text">
          Read <a href={document.path}>edition {document.edition}</a>
          {sha256 && (
            <>
              , or see{' '}
              <a href={comparePath(document.number, number, document.edition)}>
                what has changed since
              </a>
            </>
          )}
          .
        </Notice>
      )}
      <Notice>
        <span className="record-text">{notice}</span>
      </Notice>
    </>
  );
}
