import { Radios, TextArea } from '@/components/forms/fields';
import { PetitionPage } from '@/components/petitions/petitions';
import { OUTCOME_WORDS, OUTCOMES } from '@/lib/petitions/petition';
import { CommandForm } from '../../../_kit/command-form';
import { ask, siteSettings, whoAmI } from '../../../_kit/session';

export const metadata = { title: 'Petition' };

const options = OUTCOMES.map((value) => ({ value, label: OUTCOME_WORDS[value] }));

export default async function Petition({ params }: { params: Promise<{ number: string }> }) {
  const [petition, { roles }, { zone }] = await Promise.all([
    ask('petitions.get', { number: Number((await params).number) }),
    whoAmI(),
    siteSettings(),
  ]);
  return (
    <PetitionPage petition={petition} path="/console/petitions" zone={zone}>
      {!petition.answer && roles.includes('architect') && (
        <>
          <h2>Answer it</h2>
          <CommandForm
            command="petitions.answer"
            fixed={{ id: petition.id }}
            submit="Give this answer"
            confirm="The outcome is public at once, and cannot be changed. The members read your words at once; the public after a review."
          >
            <Radios name="outcome" label="Outcome" options={options} />
            <TextArea name="answer" label="Your answer" rows={6} />
          </CommandForm>
        </>
      )}
    </PetitionPage>
  );
}
