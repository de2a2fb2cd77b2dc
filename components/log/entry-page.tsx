import { UNSEEN_KINDS } from '@/lib/log/entry';
import { proofPath } from '@/lib/log/paths';
import type { EntryInFull } from '@/lib/log/timeline';
import { Facts } from '../ui/facts';
import { Hash } from '../ui/hash';
import { PageHeading } from '../ui/page-heading';
import { Table } from '../ui/table';
import { Time } from '../ui/time';

export function EntryPage({ entry, zone }: { entry: EntryInFull; zone: string }) {
  const { index, kind, about, facts, texts } = entry;
  return (
    <>
      <PageHeading titled title={entry.words} eyebrow={<a href="/log">Log entry {index}</a>} />
      <Facts
        items={[
          ['About', about && <a href={about.href}>{about.label}</a>],
          ['When', <Time key="time" at={entry.time} zone={zone} />],
          ['By', entry.by],
          ['Kind', <code key="kind">{kind}</code>],
          ['Leaf hash', <Hash key="leaf" value={entry.leaf} />],
        ]}
      />
      <p className="actions">
        <a className="button" href={`/verify#${index}`}>
          Check it in your browser
        </a>
        <a href={proofPath(index)} download>
          Download its proof
        </a>
      </p>

      {texts.length > 0 && (
        <>
          <h2>Texts</h2>
          <p>The log holds a salted hash of each, so none can be changed unseen.</p>
          <Table caption="Texts" hideCaption columns={['Name', 'Now', 'Commitment']}>
            {texts.map(({ name, commitment, isPublic }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{isPublic ? 'Public' : 'Not public'}</td>
                <td>
                  <Hash value={commitment} />
                </td>
              </tr>
            ))}
          </Table>
        </>
      )}

      <h2>Facts</h2>
      {facts === null ? (
        <p>
          {UNSEEN_KINDS.includes(kind)
            ? 'An entry of this kind shows only its time.'
            : 'They are not public: a ballot’s are sealed until its round closes, and a draft’s until a review publishes it.'}
        </p>
      ) : (
        <pre className="wrapped">{JSON.stringify(JSON.parse(facts), null, 2)}</pre>
      )}

      <h2>As it is logged</h2>
      <pre className="wrapped">{entry.json}</pre>
    </>
  );
}
