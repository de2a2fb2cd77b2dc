import { Radios, Select, TextArea } from '@/components/forms/fields';
import { Decision } from '@/components/offices/decision';
import { holdsAny } from '@/lib/access/roles';
import type { DecisionView, TenureView } from '@/lib/offices/office';
import { CommandForm } from '../../../_kit/command-form';
import { modelsIn, whoAmI } from '../../../_kit/session';
import { actingFor, Folded, isArchitect, REVIEWED } from '../parties';
import type { DeskProps } from './seats';

const VERDICTS = [
  { value: 'accurate', label: 'It is accurate, and within the office’s powers' },
  { value: 'disputed', label: 'I dispute it', hint: 'It stands, and goes to the architect.' },
];

async function NextStep({ decision: { number, officer, check } }: { decision: DecisionView }) {
  const [me, architect] = await Promise.all([whoAmI(), isArchitect()]);
  const fixed = { decision: number };
  if (check) {
    return (
      architect && (
        <CommandForm command="offices.answer" fixed={fixed} submit="Answer the dispute">
          <TextArea name="answer" label="Your answer" hint={REVIEWED} rows={2} />
        </CommandForm>
      )
    );
  }
  if (!holdsAny(me, ['verifier', 'architect'])) return null;
  const models = architect
    ? (await modelsIn('verifier')).filter(({ value }) => value !== officer)
    : [];
  const isOwn = me.id === officer;
  if (isOwn && models.length === 0) return null;
  return (
    <CommandForm
      command="offices.verify"
      fixed={fixed}
      submit="Record the check"
      confirm="A check is public, and is made once."
    >
      {models.length > 0 && (
        <Select name="relayFor" label="Relayed for" options={models} optional={!isOwn} />
      )}
      <Radios name="verdict" label="What do you find?" options={VERDICTS} />
      <TextArea
        name="note"
        label="Note"
        hint={`Needed for a dispute. ${REVIEWED}`}
        rows={2}
        optional
      />
    </CommandForm>
  );
}

async function Log({ seat: { office, holder } }: { seat: TenureView }) {
  const acting = await actingFor(holder.id);
  return (
    acting && (
      <Folded summary={`Log a decision${acting.words}`}>
        <CommandForm
          command="offices.decide"
          fixed={{ ...acting.fixed, office }}
          submit="Log it"
          confirm="It cannot be changed, and someone else will verify it."
        >
          <TextArea name="decision" label="What was decided, and why" hint={REVIEWED} />
        </CommandForm>
      </Folded>
    )
  );
}

export function Decisions({ desk: { decisions, holders }, zone }: DeskProps) {
  return (
    <>
      <h2>Decisions</h2>
      {decisions.length === 0 ? (
        <p>None waits to be verified or answered.</p>
      ) : (
        <ol className="entries">
          {decisions.map((decision) => (
            <Decision key={decision.number} {...{ decision, zone }}>
              <NextStep decision={decision} />
            </Decision>
          ))}
        </ol>
      )}
      {holders.map((seat) => (
        <Log key={seat.tenure} seat={seat} />
      ))}
    </>
  );
}
