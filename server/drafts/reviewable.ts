import { textOr } from '@/lib/bodies/text';
import { newWording } from '@/lib/claims/new-wording';
import type { Clause } from '@/lib/document/clause';
import { CONSTITUTION } from '@/lib/document/edition';
import type { DocumentFormat } from '@/lib/document/parsed';
import { redlineText } from '@/lib/editions/redline-text';
import { CATEGORY_WORDS } from '@/lib/redaction/marks';
import { findDocument } from '../documents/editions';
import { publishEdition } from '../documents/publish';
import { approvalHolds, findRedactions, publishRedactions } from '../redactions/redactions';
import { oneBuiltHolds } from '../register/one-built';
import type { Candidate, Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { listIn } from '../store/lists';
import { pendingRemoval } from '../withdrawals/removal';
import { baseWithdrawn, marksOf, standingOf } from './drafts';
import { exceptionEnded } from './kinds';
import { checkGrounds } from './motions';
import { describeDraft } from './queries';
import { openException, settleMotions } from './update-pending';

async function draftOf(context: Context, { bodies }: Candidate) {
  const draft = await context.db.draft.findFirstOrThrow({ where: { sourceBody: { in: bodies } } });
  const ids = marksOf(draft).map(({ redaction }) => redaction);
  return { draft, redactions: await findRedactions(context, ids) };
}

async function unratifiedWording(context: Context, document: string, clauses: Clause[]) {
  const { draft, base, text: source } = await standingOf(context, document);
  const ratified = new Set(listIn(draft?.ratified ?? ''));
  const isRatified = listIn(draft?.clauses ?? '').map((id) => ratified.has(id));
  return newWording({ source, clauses }, isRatified, base?.source ?? '');
}

export const editions: Reviewable = {
  subject: 'edition',
  ownWork: true,
  clerksWork: true,
  does: 'amend',
  async preview(context, { target }) {
    const path = `/console/documents/${target}/draft`;
    const draft = await describeDraft(context, target);
    if (!draft) return { title: 'A draft that cannot be read', parts: [], path };
    const parts = {
      'Changelog line': textOr(draft.summary),
      'Motions behind it': draft.motions
        .map(({ name, resolution }) => (resolution ? `${name}: ${textOr(resolution)}` : name))
        .join('\n'),
      'Changes to ratified text': draft.changes.join('\n'),
      Redactions: draft.redactions
        .map(
          ({ category, reason }) =>
            `${CATEGORY_WORDS[category]}: ${textOr(reason, 'carried over')}`,
        )
        .join('\n'),
      'Marks that were only typed': draft.typedMarks.join('\n'),
      'What differs from the current edition ([-removed-], {+added+})': redlineText(draft.redline),
      'The whole text': draft.source,
    };
    return {
      title: `${draft.name}, edition ${draft.number}`,
      path,
      parts: Object.entries(parts).map(([label, text]) => ({ label, text: text || 'None' })),
      wording: [
        { label: 'Changelog line', text: draft.summary },
        ...(await unratifiedWording(context, target, draft.parsed.clauses)),
      ],
    };
  },
  async holds(context, candidate) {
    const { draft, redactions } = await draftOf(context, candidate);
    const removal = await pendingRemoval(context);
    const isLeftBehind = redactions.some(
      (one) => one.removal === 'dropped' || (one.removal === 'pending' && removal?.review === null),
    );
    return [
      ...approvalHolds(
        redactions.filter((one) => one.removal !== 'pending'),
        'in the draft',
      ),
      ...(isLeftBehind
        ? [
            'The draft redacts words that earlier editions would still show. Put their removal into this review or, if it was discarded, undo the redaction and make it again.',
          ]
        : []),
      ...((await standingOf(context, candidate.target)).withdrawn ? [baseWithdrawn().message] : []),
      ...(await oneBuiltHolds(context, draft)),
    ];
  },
  async publish(act, candidates, review) {
    for (const candidate of candidates) {
      await act.settle();
      const { draft, redactions } = await draftOf(act, candidate);
      const { documentId: document } = draft;
      await checkGrounds(act, document, listIn(draft.motions));
      const motions = [...new Set([...listIn(draft.motions), ...listIn(draft.recorded)])];
      await publishEdition(act, {
        ...{ document, motions, review },
        format: draft.format as DocumentFormat,
        source: draft.sourceBody,
        anchors: draft.anchorsBody,
        summary: draft.summaryBody,
        ids: listIn(draft.clauses),
        ratified: listIn(draft.ratified),
      });
      publishRedactions(act, redactions);
      await settleMotions(act, motions, 'edition');
      const { number } = await findDocument(act, { id: document });
      if (number === CONSTITUTION && (await openException(act))) act.append(exceptionEnded, {}, {});
    }
  },
};
