import { Radios, TextArea, TextField } from '@/components/forms/fields';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { SOURCES } from '@/lib/claims/steps';
import type { ClaimView } from '@/lib/claims/view';
import { SOURCE_WORDS } from '@/lib/claims/words';
import { CommandForm } from '../../../_kit/command-form';
import { siteSettings, whoAmI } from '../../../_kit/session';

const GRADES = [
  { value: 'held', label: 'Held', hint: 'The claim reaches R3' },
  { value: 'missed', label: 'Missed', hint: 'The claim is struck' },
];

export async function OperatorActs({ claim, mayRaise }: { claim: ClaimView; mayRaise: boolean }) {
  const [me, { zone }] = await Promise.all([whoAmI(), siteSettings()]);
  if (claim.struck || !holdsAny(me, AUTHORIZED)) return null;
  const fixed = { claim: claim.number };
  const graded = claim.history.some(({ step }) => step === 'graded');
  return (
    <>
      {mayRaise && claim.preregistration?.text.state === 'shown' && !graded && (
        <details>
          <summary>Grade the prediction</summary>
          <CommandForm
            command="claims.grade"
            fixed={fixed}
            submit="Record the grade"
            confirm="A prediction is graded once. The grade is public at once."
            secondary
          >
            <Radios name="grade" label="Grade" options={GRADES} />
            <TextField
              name="dataAt"
              label={`When the deciding data first existed (${zone})`}
              type="datetime-local"
            />
            <TextArea
              name="evidence"
              label="Evidence"
              hint="What the data showed, and where it is"
            />
            <TextField name="caughtBy" label="Who caught the miss, if not you" optional />
          </CommandForm>
        </details>
      )}
      {mayRaise && (
        <details>
          <summary>Cite outside work</summary>
          <CommandForm
            command="claims.cite"
            fixed={fixed}
            submit="Put it forward for review"
            done="The citation waits for review. The claim reaches R4 when that is approved."
            secondary
          >
            <Radios
              name="source"
              label="What it is"
              options={SOURCES.map((value) => ({ value, label: SOURCE_WORDS[value] }))}
            />
            <TextField name="citation" label="Citation" hint="Who did the work, and its title" />
            <TextField name="link" label="Link" />
          </CommandForm>
        </details>
      )}
      {me.roles.includes('architect') && (
        <details>
          <summary>Strike it for an error of our own</summary>
          <CommandForm
            command="claims.strike"
            fixed={fixed}
            submit="Strike the claim"
            confirm="It is struck at once, and stays on the errata page for good."
            danger
          >
            <TextArea name="cause" label="Cause" hint="A bug, a bad citation or an overclaim" />
            <TextField name="caughtBy" label="Caught by" />
          </CommandForm>
        </details>
      )}
    </>
  );
}
