import type { FormState } from '@/components/forms/state';
import { Approval, type Originals } from '@/components/redaction/approval';
import { RedactionFacts } from '@/components/redaction/redaction';
import type { RedactionView } from '@/lib/redaction/view';
import { perform } from '../../_kit/perform';
import { whoAmI } from '../../_kit/session';

async function approve(_: FormState, data: FormData) {
  'use server';
  return perform('redactions.approve', data);
}

/** Redactions under review. The architect is offered the originals of those that await approval. */
export async function Redactions({ redactions }: { redactions: RedactionView[] }) {
  const decides = (await whoAmI()).roles.includes('architect');
  const waiting = redactions.filter(({ state }) => decides && state === 'proposed');
  const others = redactions.filter((redaction) => !waiting.includes(redaction));
  const ids = waiting.map(({ id }) => id);

  async function open(data: FormData) {
    'use server';
    let originals: Originals = [];
    const state = await perform('redactions.open', data, {
      fixed: { redactions: ids, purpose: 'Approving the redaction' },
      done: (result) => void ({ originals } = result),
    });
    return { state, originals };
  }

  return (
    <>
      {others.length > 0 && (
        <ol className="entries">
          {others.map((redaction) => (
            <li key={redaction.id}>
              <RedactionFacts redaction={redaction} />
            </li>
          ))}
        </ol>
      )}
      {waiting.length > 0 && <Approval redactions={waiting} open={open} approve={approve} />}
    </>
  );
}
