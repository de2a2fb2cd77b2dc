import type { Challenge, StatusHistory, StatusVersion } from '@/lib/status/entry';
import { claimWords } from '@/lib/status/rules';
import { capitalised } from '@/lib/words';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { StandingTag } from './words';

/** Everything that one status entry has said, and every challenge to it. */
export function History({ entry, zone }: { entry: StatusHistory; zone: string }) {
  return (
    <>
      <ul className="entries">
        {entry.versions.map((version, index) => (
          <li key={index}>
            <p className="eyebrow">{index === 0 ? 'Current' : 'Replaced'}</p>
            {index === 0 && <StandingTag standing={entry.standing} />}
            <Version version={version} zone={zone} />
          </li>
        ))}
      </ul>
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
  const { claim, title, note, review } = version;
  return (
    <>
      <p className="status-headline">
        {title.state !== 'none' && <RecordText text={title} />}
        {claim.kind === 'gate' && ': '}
        {claim.kind === 'gate' ? claimWords(claim) : capitalised(claimWords(claim))}
      </p>
      {note.state !== 'none' && (
        <p>
          <RecordText text={note} />
        </p>
      )}
      <p className="meta">
        As of <Time at={version.asOf} zone={zone} />. Published on{' '}
        <Time at={version.publishedAt} zone={zone} dateOnly /> by{' '}
        <a href={`/reviews/${review}`}>review {review}</a>.
      </p>
    </>
  );
}

function ChallengeItem({ challenge, zone }: { challenge: Challenge; zone: string }) {
  const { by, relayedBy, settled } = challenge;
  return (
    <li>
      <p className="meta">
        Raised by {by}
        {relayedBy && `, relayed by ${relayedBy},`} on <Time at={challenge.time} zone={zone} />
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
            Settled by <a href={`/votes/${settled.motion}`}>Motion {settled.motion}</a>, as the
            architect recorded on <Time at={settled.time} zone={zone} dateOnly />.
          </>
        ) : (
          <Tag tone="warn">waiting for a vote</Tag>
        )}
      </p>
    </li>
  );
}
