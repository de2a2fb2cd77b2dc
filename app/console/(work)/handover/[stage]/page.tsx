import { Select, TextArea } from '@/components/forms/fields';
import { StageFacts, StageTag } from '@/components/handover/stage';
import { PageHeading } from '@/components/ui/page-heading';
import { Titled } from '@/components/ui/titled';
import { textOr } from '@/lib/bodies/text';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../../_kit/command-form';
import { ask, siteSettings } from '../../../_kit/session';
import { Folded, isArchitect, REVIEWED } from '../../offices/parties';
import { StageForm } from '../stage-form';

export const metadata = { title: 'Stage of handover' };

function NextStep({ number, revision, state, motions }: ResultOf<'handover.get'>) {
  const fixed = { stage: number, expects: revision };
  return (
    <>
      {state === 'stated' && (
        <CommandForm
          command="handover.begin"
          fixed={fixed}
          submit="Begin the trial"
          confirm="You find that the entry criteria are met. The terms can then no longer change."
        />
      )}
      {state === 'in-trial' && (
        <p>
          To give effect to it on this site, <a href="/console/grants/new">issue grants</a> under
          it.
        </p>
      )}
      {state === 'tried' && <h2>Make it permanent</h2>}
      {state === 'tried' &&
        (motions.length === 0 ? (
          <Titled as="p">
            <a href="/console/motions/new">Open a motion</a> on it. Once the members approve it and
            you ratify it, it can be chosen here.
          </Titled>
        ) : (
          <CommandForm
            command="handover.confirm"
            fixed={fixed}
            submit="Make it permanent"
            confirm="The stage can then no longer be reversed."
          >
            <Select
              name="motion"
              label="The motion that approved it"
              options={motions.map(({ id, label }) => ({ value: id, label }))}
            />
          </CommandForm>
        ))}
      {(state === 'in-trial' || state === 'tried') && (
        <Folded summary="Reverse it">
          <CommandForm
            command="handover.reverse"
            fixed={fixed}
            submit="Reverse the stage"
            confirm="The stage ends for good, and every grant under it is revoked."
            danger
          >
            <TextArea name="reason" label="Why it is reversed" hint={REVIEWED} rows={2} />
          </CommandForm>
        </Folded>
      )}
    </>
  );
}

export default async function Stage({ params }: { params: Promise<{ stage: string }> }) {
  const [stage, { zone }] = await Promise.all([
    ask('handover.get', { stage: Number((await params).stage) }),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/handover">Handover</a>}
        title={`Stage ${stage.number}: ${textOr(stage.title)}`}
      >
        <StageTag state={stage.state} />
      </PageHeading>
      <StageFacts {...{ stage, zone }} />
      {stage.state === 'drafted' && (
        <p>
          Its trial can begin once a <a href="/console/review">review</a> has published its terms.
        </p>
      )}
      {(await isArchitect()) && <NextStep {...stage} />}
      {!stage.trial && (
        <Folded summary="Change its terms">
          <StageForm key={stage.revision} stage={stage} />
        </Folded>
      )}
    </>
  );
}
