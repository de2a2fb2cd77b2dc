import { documentName } from '@/lib/document/edition';
import type { DocumentFormat } from '@/lib/document/parsed';
import type { Commitment } from '@/lib/log/entry';
import type { Context } from '../runner/context';
import { rowsWith } from '../store/select';

/** Where a text belongs in the record. */
export interface Place {
  /** The text as it first entered the record, before any reissue. */
  root: Commitment;
  /** It holds no words of the record, so it can be shown for a text that is withdrawn. */
  label: string;
  /** Set for the source of an edition or a draft. */
  source?: { format: DocumentFormat; anchors: Commitment; clauses: string };
  isAnchors: boolean;
}

const SUBJECT_WORDS: [kind: RegExp, words: string][] = [
  [/^errat/, 'An erratum'],
  [/^(?:vote|motion|ballot|round)/, 'A motion or ballot'],
  [/^status/, 'A status entry'],
  [/^register/, 'A result of the register'],
  [/^claim/, 'A claim or its trial'],
  [/^family/, 'A model family’s name'],
  [/^impact/, 'An impact entry'],
  [/^(?:emergency|lockdown)/, 'An emergency or lockdown'],
  [/^challenge/, 'A feature challenge'],
  [/^petition/, 'A petition'],
  [/^office/, 'An office, a handoff note or an officer’s decision'],
  [/^grant/, 'A grant'],
  [/^stage/, 'A stage of handover'],
  [/^restricted/, 'A restricted record’s stub or release'],
  [/^account/, 'A name'],
  [/^(?:settings|site)/, 'A setting'],
];

export async function placesOf(
  { db, bodies }: Context,
  wanted: Commitment[],
): Promise<(body: Commitment) => Place> {
  const reissues = await rowsWith(db, 'Reissue', 'toBody', wanted);
  const rootOf = new Map(reissues.map(({ toBody, rootBody }) => [toBody, rootBody]));
  const roots = wanted.map((body) => rootOf.get(body) ?? body);
  const info = await bodies.info(roots);
  const entries = [...info.values()].map(({ entry }) => entry);

  // A document's texts come in with a draft or, if it was imported, with its edition.
  const columns = [
    'documentId',
    'format',
    'clauses',
    'sourceBody',
    'anchorsBody',
    'summaryBody',
  ] as const;
  const [drafts, imports, documents] = await Promise.all([
    rowsWith(db, 'Draft', 'entry', entries, { columns }),
    rowsWith(db, 'Edition', 'entry', entries, { columns }),
    db.document.findMany(),
  ]);
  const texts = [...drafts, ...imports];
  const sources = texts.map(({ sourceBody }) => sourceBody);
  const editions = await rowsWith(db, 'Edition', 'sourceBody', sources, {
    columns: ['sourceBody', 'number'],
  });

  const known = new Map<Commitment, Omit<Place, 'root'>>();
  for (const { documentId, format, clauses, sourceBody, anchorsBody, summaryBody } of texts) {
    const name = documentName(documents.find(({ id }) => id === documentId)?.number ?? 0);
    const number = editions.find((edition) => edition.sourceBody === sourceBody)?.number;
    const label = `${name}, ${number ? `edition ${number}` : 'draft'}`;
    const source = { format: format as DocumentFormat, anchors: anchorsBody, clauses };
    known.set(sourceBody, { label, source, isAnchors: false });
    known.set(anchorsBody, { label: `${label}: its anchors`, isAnchors: true });
    known.set(summaryBody ?? '', { label: `${label}: its changelog line`, isAnchors: false });
  }
  return (body) => {
    const root = rootOf.get(body) ?? body;
    const { kind = '', entry = 0 } = info.get(root) ?? {};
    const words = SUBJECT_WORDS.find(([pattern]) => pattern.test(kind))?.[1] ?? 'A text';
    return {
      root,
      ...(known.get(root) ?? { label: `${words} (log entry ${entry})`, isAnchors: false }),
    };
  };
}
