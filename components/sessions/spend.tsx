import Big from 'big.js';
import type { SessionRecord } from '@/lib/sessions/record';
import { money } from '@/lib/sessions/words';
import { Facts, type Fact } from '../ui/facts';

export function Spend({ cost }: { cost: NonNullable<SessionRecord['cost']> }) {
  const { currency, limit, billed, absorbed, items } = cost;
  const scale = Math.max(Number(limit), Number(billed) + Number(absorbed)) || 1;
  const width = (amount: Big.BigSource) => `${(99.5 * Number(amount)) / scale}%`;
  const over = Big(billed).gt(limit);
  return (
    <>
      <p>
        <strong>{money(billed, currency)}</strong> billed, {over ? 'above' : 'within'} a limit of{' '}
        <strong>{money(limit, currency)}</strong>.
      </p>
      <svg className="spend" aria-hidden>
        <rect y="6" height="14" width={width(limit)} fill="var(--rule)" />
        <rect y="6" height="14" width={width(billed)} fill={`var(--${over ? 'bad' : 'accent'})`} />
        <rect y="6" height="14" x={width(billed)} width={width(absorbed)} className="absorbed" />
        <rect height="26" x={width(limit)} width="2" fill="var(--ink)" />
      </svg>
      {Big(absorbed).gt(0) && (
        <p>
          A further <strong>{money(absorbed, currency)}</strong> was spent and absorbed. It is not
          part of the bill.
        </p>
      )}
      {items.length > 0 && (
        <Facts items={items.map(({ name, amount }): Fact => [name, money(amount, currency)])} />
      )}
    </>
  );
}
