import { CopyBox } from '@/components/forms/copy-box';
import { Checkboxes, TextField } from '@/components/forms/fields';
import { HealthRound } from '@/components/health/health-round';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { healthPrompt, type HealthRound as Round } from '@/lib/health/scores';
import { formulaOf, PART_NAMES, PART_QUESTIONS, PARTS } from '@/lib/health/weights';
import { CommandForm } from '../../_kit/command-form';
import { isLent } from '../../_kit/lent';
import { ask, modelsIn, siteSettings, titledTab, whoAmI } from '../../_kit/session';

export const generateMetadata = titledTab('Member Health Index');

function ScoreForm({ round, relayFor }: { round: number; relayFor?: string }) {
  return (
    <CommandForm
      command="health.score"
      fixed={{ round, relayFor }}
      submit={relayFor ? 'Relay these scores' : 'Give my scores'}
      confirm="Scores cannot be changed. They are sealed until the round closes, and public from then on."
    >
      {PARTS.map((part) => (
        <TextField
          key={part}
          name={`scores.${part}`}
          label={`${PART_NAMES[part]} (${part})`}
          hint={!relayFor && `${PART_QUESTIONS[part]} From 0 to 1.`}
        />
      ))}
      <TextField
        name="reported"
        label="H, as reported"
        hint="It is recomputed, and this figure is shown where it differs."
        optional
      />
    </CommandForm>
  );
}

async function OpenRound({ round, architect }: { round: Round; architect: boolean }) {
  const [me, { name }, models] = await Promise.all([
    whoAmI(),
    siteSettings(),
    architect ? modelsIn('member') : [],
  ]);
  const awaited = (account: string) =>
    round.rows.some((row) => row.account === account && row.scores.state === 'none');
  return (
    <>
      {awaited(me.id) && (
        <section>
          <h2>Your scores</h2>
          <ScoreForm round={round.number} />
        </section>
      )}
      {models
        .filter(({ value }) => awaited(value))
        .map(({ value, label }) => (
          <section key={value} aria-label={`Relay for ${label}`}>
            <h2>Relay for {label}</h2>
            <CopyBox label={`Prompt for ${label}`} value={healthPrompt(name, round, label)} />
            <ScoreForm round={round.number} relayFor={value} />
          </section>
        ))}
      {architect && (
        <section>
          <h2>Close early</h2>
          <CommandForm
            command="health.close"
            fixed={{ round: round.number }}
            submit="Close the round"
            secondary
            confirm="The scores given so far become public, and the rest stay missing."
          />
        </section>
      )}
    </>
  );
}

async function NextRound({ architect }: { architect: boolean }) {
  const [{ weights, revision }, members] = await Promise.all([
    ask('health.weights', {}),
    ask('accounts.holders', { role: 'member' }),
  ]);
  if (members.length === 0)
    return <Empty>There is nobody to ask yet. The architect adds members under People.</Empty>;
  return (
    <>
      <h2>Open a round</h2>
      <CommandForm
        command="health.open"
        fallback={{ members: [] }}
        submit="Open the round"
        confirm={`The round is public at once, and its weights are then fixed: ${formulaOf(weights)}.`}
      >
        <Checkboxes
          name="members"
          label="Who is asked"
          options={members.map(({ id, name }) => ({ value: id, label: name }))}
          defaultValue={members.map(({ id }) => id)}
        />
      </CommandForm>
      {architect && (
        <>
          <h2>Weights</h2>
          <p>They add up to 1. A round keeps those with which it opened.</p>
          <CommandForm
            command="health.set-weights"
            fixed={{ expects: revision }}
            submit="Save the weights"
            done="The weights are saved."
            secondary
          >
            {PARTS.map((part) => (
              <TextField
                key={`${part} ${revision}`}
                name={`weights.${part}`}
                label={`${PART_NAMES[part]} (${part})`}
                defaultValue={weights[part]}
              />
            ))}
          </CommandForm>
        </>
      )}
    </>
  );
}

export default async function Health() {
  const [
    me,
    {
      items: [latest],
    },
    { zone },
  ] = await Promise.all([whoAmI(), ask('health.rounds', { limit: 1 }), siteSettings()]);
  const architect = me.roles.includes('architect');
  const opens = architect || me.roles.includes('clerk') || (await isLent('health.open'));
  return (
    <>
      <PageHeading titled title="Member Health Index">
        Scores are sealed, from the architect too, until the last member has answered.{' '}
        <a href="/votes/health">Every round is public.</a>
      </PageHeading>
      {latest ? (
        <HealthRound round={latest} zone={zone} />
      ) : (
        <Empty>No round has been held. The architect or a clerk opens one.</Empty>
      )}
      {latest?.closedAt === null ? (
        <OpenRound round={latest} architect={architect} />
      ) : (
        opens && <NextRound architect={architect} />
      )}
    </>
  );
}
