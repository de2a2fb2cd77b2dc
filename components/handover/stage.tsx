import { grantPath } from '@/lib/grants/grant';
import {
  STAGE_WORDS,
  TERM_NAMES,
  TERMS,
  trialWords,
  type StageState,
  type StageView,
} from '@/lib/handover/stage';
import { counted } from '@/lib/words';
import { Signed } from '../offices/decision';
import { Facts, type Fact } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Tag, type Tone } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';

const TONES: Partial<Record<StageState, Tone>> = {
  'in-trial': 'accent',
  tried: 'warn',
  permanent: 'good',
  reversed: 'bad',
};

export function StageTag({ state }: { state: StageState }) {
  return <Tag tone={TONES[state]}>{STAGE_WORDS[state]}</Tag>;
}

export function StageFacts({ stage, zone }: { stage: StageView; zone: string }) {
  const { state, trial, settled, grants } = stage;
  return (
    <Facts
      items={[
        ...TERM_NAMES.map((term): Fact => [
          TERMS[term],
          <RecordText key={term} text={stage[term]} />,
        ]),
        ['Trial', trialWords(stage)],
        ['Began', trial && <Time at={trial.began} zone={zone} />],
        [
          state === 'in-trial' ? 'Ends at the latest' : 'Ended',
          trial && <Time at={trial.ends} zone={zone} />,
        ],
        ['Held in the trial', trial && counted(trial.ballotsHeld, 'ballot')],
        [
          'Carried out by',
          grants.length > 0 &&
            grants.map((number) => (
              <div key={number}>
                <a href={grantPath(number)}>Grant {number}</a>
              </div>
            )),
        ],
        [
          'Made permanent by',
          settled?.motion && <a href={settled.motion.href}>{settled.motion.label}</a>,
        ],
        [
          'Reversed by',
          settled && state === 'reversed' && (
            <Signed
              by={<Titled>The architect</Titled>}
              time={settled.time}
              text={settled.reason}
              zone={zone}
            />
          ),
        ],
      ]}
    />
  );
}
