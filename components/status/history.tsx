import {
  statusPath,
  type Challenge,
  type StatusHistory,
  type StatusVersion,
} from '@/lib/status/entry';
import { claimWords } from '@/lib/status/rules';
import { capitalised } from '@/lib/words';
import { EntryLink } from '../log/entry-link';
import { Pager } from '../ui/pager';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';
import { StandingTag } from './words';

/** Everything that one status entry has said, and every challenge to it. */
export function History({
  entry,
  zone,
  cursor,
}: {
  entry: StatusHistory;
  zone: string;
  cursor?: string | null;
}) {
  return (
    <>
      <ul className="entries">
        {entry.versions.map((version, index) => (
          <li key={index}>
            <p className="eyebrow">{version.current ? 'Current' : 'Replaced'}</p>

            <Version version={version} zone={zone} />
          </li>
        ))}
      </ul>
      <Pager path={statusPath(entry.number)} query={{ cursor }} next={entry.next} />
      {entry.challenges.length > 0 && (
        <>
          <h2>Challenges</h2>
          <ul className="entries">
            {entry.challenges.map((challenge, index) => (
              <ChallengeItem key={index} challenge={challenge} zone={zone} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Version({ version, zone }: { version: StatusVersion; zone: string }) {
  const { claim, title, note, hands } = version;
  return (
    <>
      <p className="status-headline">
        {title.state !== 'none' && <RecordText text={title} />}
        {claim.kind === 'gate' && ': '}
        {claim.kind === 'gate' ? claimWords(claim) : capitalised(claimWords(claim))}{' '}
        <StandingTag standing={version.standing} />
      </p>
      {note.state !== 'none' && (
        <p>
          <RecordText text={note} />
        </p>
      )}
      <p className="meta">
        As of <Time at={version.asOf} zone={zone} />. Published on{' '}
        <Time at={version.publishedAt} zone={zone} dateOnly />: {hands}.{' '}
        <EntryLink entry={version.publishedIn} />
      </p>
    </>
  );
}

function ChallengeItem({ challenge, zone }: { challenge: Challenge; zone: string }) {
  const { by, settled } = challenge;
  return (
    <li>
      <p className="meta">
        Raised by {by} on <Time at={challenge.time} zone={zone} />
      </p>
      <p>
        <RecordText text={challenge.reason} />
      </p>
      <p className="meta">
        {settled ? (
          <>
            <Tag tone={settled.verdict === 'stands' ? 'good' : 'bad'}>
              {settled.verdict === 'stands' ? 'the entry stands' : 'the entry was overturned'}
            </Tag>{' '}
            Settled by <a href={settled.motion.href}>{settled.motion.label}</a>,{' '}
            <Titled>as the architect recorded</Titled> on{' '}
            <Time at={settled.time} zone={zone} dateOnly />.
          </>
        ) : (
          <Tag tone="warn">waiting for a vote</Tag>
        )}
      </p>
    </li>
  );
}
