import type { Contribution, SessionRecord } from '@/lib/sessions/record';
import { money } from '@/lib/sessions/words';
import { Hash } from '../ui/hash';
import { Tag } from '../ui/tag';

/** A paragraph of the record, exactly as it was written. */
export function Words({ children }: { children?: string }) {
  return children === undefined ? null : (
    <p className="record-text" dir="auto">
      {children}
    </p>
  );
}

/** What one contribution says of how it was made. */
export function Provenance({ of, record }: { of: Contribution; record: SessionRecord }) {
  const { model, tokens, cost, latencyMs, confidence, inputsHash, scripted } = of;
  const parts = [
    confidence !== undefined && `confidence ${confidence}`,
    model,
    tokens &&
      `${tokens.input.toLocaleString('en')} tokens in, ${tokens.output.toLocaleString('en')} out`,
    cost !== undefined && `cost ${money(cost, record.cost?.currency ?? '')}`,
    latencyMs !== undefined && `${(latencyMs / 1000).toLocaleString('en')} s`,
  ].filter(Boolean);
  if (parts.length === 0 && !inputsHash && !scripted) return null;
  return (
    <p className="meta">
      {scripted && <Tag tone="warn">Scripted</Tag>} {parts.join(' · ')}
      {inputsHash && (
        <span className="inputs-hash">
          Inputs <Hash value={inputsHash} />
        </span>
      )}
    </p>
  );
}
