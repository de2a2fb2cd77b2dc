import { Questions } from '@/components/claims/questions';
import { RelayBox } from '@/components/forms/relay-box';
import { textOr } from '@/lib/bodies/text';
import { askingPrompt, FILING, PREREGISTERING, REWORDING } from '@/lib/claims/forms';
import type { Asking } from '@/lib/claims/forms';
import { CommandForm } from '../../../_kit/command-form';
import { siteSettings } from '../../../_kit/session';
import { voices, type Desk } from '../reading';

export async function AuthorActs({ desk }: { desk: Desk }) {
  const { claim, author, revision } = desk;
  const [{ name: site }, { me, models, ...voice }] = await Promise.all([siteSettings(), voices()]);
  const writes = voice.speaksFor(author) && !claim.struck && !desk.recused.includes(author);
  const fixed = { claim: claim.number, relayFor: voice.relayFor(author) };
  const member = models.find(({ value }) => value === author)?.label;
  const relay = (asking: Asking) =>
    member && <RelayBox prompt={askingPrompt(site, asking, { member, claim, move: null })} />;
  const start = {
    ...{ prior: claim.prior, basis: claim.basis },
    statement: textOr(claim.statement, ''),
    mechanism: textOr(claim.mechanism, ''),
    prediction: textOr(claim.prediction, ''),
    killCriteria: textOr(claim.killCriteria, ''),
  };
  const reveals = me.id === author || me.roles.includes('architect');
  return (
    <>
      {writes && revision !== null && (
        <details key={revision}>
          <summary>{REWORDING.title}</summary>
          <CommandForm
            command="claims.reword"
            fixed={{ ...fixed, expects: revision }}
            submit="Save the new wording"
            secondary
          >
            {relay(REWORDING)}
            <Questions questions={FILING.questions} start={start} />
          </CommandForm>
        </details>
      )}
      {writes && !claim.preregistration && (
        <details>
          <summary>{PREREGISTERING.title}</summary>
          <CommandForm
            command="claims.preregister"
            fixed={fixed}
            submit="Seal it"
            confirm="A claim has one preregistration. It cannot be changed, and nobody can read it, not even you, until it is unsealed."
            secondary
          >
            {relay(PREREGISTERING)}
            <Questions questions={PREREGISTERING.questions} />
          </CommandForm>
        </details>
      )}
      {reveals && claim.preregistration?.text.state === 'sealed' && (
        <details>
          <summary>Unseal the preregistration</summary>
          <CommandForm
            command="claims.reveal"
            fixed={{ claim: claim.number }}
            submit="Unseal it"
            confirm="Members can read it at once, and everyone after the next review. It cannot be sealed again."
            secondary
          >
            <p>
              Do this once the deciding data exists. It can be graded when it has passed review.
            </p>
          </CommandForm>
        </details>
      )}
    </>
  );
}
