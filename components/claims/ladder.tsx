import { RUNGS, type Rung } from '@/lib/claims/ladder';
import { RUNG_NAMES, RUNG_NEEDS, rungName } from '@/lib/claims/words';
import { Facts } from '../ui/facts';
import { Titled } from '../ui/titled';

/** The five rungs in a row. Only the one that a claim stands on is marked: it may have skipped some. */
export function Ladder({ rung }: { rung: Rung }) {
  return (
    <ol className="ladder" aria-label="The ladder">
      {RUNGS.map((one) => (
        <li key={one} aria-current={one === rung ? 'step' : undefined}>
          <b>R{one}</b> {RUNG_NAMES[one]}
        </li>
      ))}
    </ol>
  );
}

export function LadderRules() {
  return (
    <>
      <h2 id="ui-ladder">The ladder</h2>
      <Titled as="p">
        Members only propose, and code gives the rung. Votes can block a promotion or strike a
        claim, and never promote one. A claim comes down only by being struck, and then stays on{' '}
        <a href="/errata/struck">the errata page</a> for good.
      </Titled>
      <Facts items={RUNGS.map((rung) => [rungName(rung), RUNG_NEEDS[rung]])} />
    </>
  );
}
