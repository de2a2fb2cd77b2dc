import type { TrialView } from '@/lib/claims/view';
import { STAGE_WORDS } from '@/lib/claims/words';
import { Notice } from '../ui/notice';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Steps } from './steps';

function Take({ take, blind }: { take: TrialView['takes'][number]; blind: boolean }) {
  const { by, recused, credence, uncertainty } = take;
  return (
    <li>
      <p className="meta">
        {credence.state === 'shown' && (
          <Tag tone="accent">
            Credence {credence.text}
            {uncertainty.state === 'shown' && ` ± ${uncertainty.text}`}
          </Tag>
        )}{' '}
        {by} {recused && <Tag tone="warn">Recused, so it does not count</Tag>}
      </p>
      <p>
        {take.take.state === 'none' && blind && !recused ? (
          <span className="absent">Awaited</span>
        ) : (
          <RecordText text={take.take} />
        )}
      </p>
    </li>
  );
}

export function Trial({ trial, zone }: { trial: TrialView; zone: string }) {
  const { number, stage, round, chair, sceptic, assessor } = trial;
  return (
    <section>
      <h2>Trial {number}</h2>
      <p>
        It opened on <Time at={trial.openedAt} zone={zone} dateOnly />, and is {STAGE_WORDS[stage]}
        {stage === 'debate' && `, in round ${round}`}. Chair: {chair}. Sceptic: {sceptic}. Assessor:{' '}
        {assessor}.
      </p>
      <h3>Blind first takes</h3>
      {trial.caveat && (
        <Notice tone="warn" title="They agree too closely to count for much">
          <p>{trial.caveat}</p>
        </Notice>
      )}
      <ul className="entries">
        {trial.takes.map((take, at) => (
          <Take key={at} take={take} blind={stage === 'blind'} />
        ))}
      </ul>
      {trial.steps.length > 0 && <h3>Proceedings</h3>}
      <Steps steps={trial.steps} zone={zone} />
    </section>
  );
}
