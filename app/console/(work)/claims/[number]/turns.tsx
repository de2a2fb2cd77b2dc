import { Questions } from '@/components/claims/questions';
import { RelayBox } from '@/components/forms/relay-box';
import { askingFor, askingPrompt } from '@/lib/claims/forms';
import { CommandForm } from '../../../_kit/command-form';
import { siteSettings } from '../../../_kit/session';
import { voices, type Desk } from '../reading';

type Turn = Desk['turns'][number];

const keyOf = ({ member, move, objection = 0 }: Turn) => `${move}.${objection}.${member}`;

async function TurnForm({ desk: { claim }, turn }: { desk: Desk; turn: Turn }) {
  const [{ name: site }, voice] = await Promise.all([siteSettings(), voices()]);
  const { member, name, move, objection } = turn;
  const relayFor = voice.relayFor(member);
  const asking = askingFor(turn);
  return (
    <>
      <h3>{relayFor ? `${name}: ${asking.title}` : asking.title}</h3>
      <CommandForm
        command={`claims.${move}`}
        fixed={{ claim: claim.number, relayFor, ...(objection && { objection }) }}
        then={`/console/claims/${claim.number}`}
        submit="Record it"
        confirm={
          <>
            It stays on the record
            {relayFor && (
              <>
                {' '}
                as <bdi>{name}</bdi>’s, relayed by you
              </>
            )}
            , and cannot be changed.
          </>
        }
      >
        {relayFor && (
          <RelayBox open prompt={askingPrompt(site, asking, { member: name, claim, move })} />
        )}
        <Questions questions={asking.questions} />
      </CommandForm>
    </>
  );
}

/** One form at a time: the turn that was asked for, or else the first that is due. */
export async function Turns({ desk, wanted }: { desk: Desk; wanted: string | null }) {
  const { speaksFor, relayFor } = await voices();
  const mine = desk.turns.filter(({ member }) => speaksFor(member));
  const turn = mine.find((one) => keyOf(one) === wanted) ?? mine.find(({ due }) => due);
  const others = mine.filter((one) => one !== turn);
  const waitsFor = desk.turns.filter(({ due, member }) => due && !speaksFor(member));
  return (
    <section>
      <h2 id="ui-next">Next step</h2>
      {waitsFor.length > 0 && (
        <p>It is the turn of {[...new Set(waitsFor.map(({ name }) => name))].join(', ')}.</p>
      )}
      {turn && <TurnForm key={keyOf(turn)} desk={desk} turn={turn} />}
      {others.length > 0 && (
        <p className="actions">
          <span>{turn ? 'Or:' : 'Open to you:'}</span>
          {others.map((one) => (
            <a key={keyOf(one)} href={`?turn=${keyOf(one)}#ui-next`}>
              {relayFor(one.member) && `${one.name}: `}
              {askingFor(one).title}
            </a>
          ))}
        </p>
      )}
    </section>
  );
}
