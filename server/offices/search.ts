// What search finds of the offices, the grants and the handover.
import { textOr } from '@/lib/bodies/text';
import { grantName, grantPath } from '@/lib/grants/grant';
import { stagePath } from '@/lib/handover/stage';
import { officePath } from '@/lib/offices/office';
import type { Searchable } from '@/lib/search/search';
import type { Context } from '../runner/context';

export async function searchableOffices({ db, bodies }: Context): Promise<Searchable[]> {
  const [offices, tenures, decisions, grants, stages] = await Promise.all([
    db.office.findMany(),
    db.officeTenure.findMany(),
    db.officeDecision.findMany(),
    db.grant.findMany(),
    db.handoverStage.findMany(),
  ]);
  const found: { href: string; label: string; title?: string; parts: (string | null)[] }[] = [
    ...offices.map(({ number, titleBody, powersBody }) => ({
      ...{ href: officePath(String(number)), label: `Office ${number}` },
      ...{ title: titleBody, parts: [powersBody] },
    })),
    ...tenures.map(({ office, entry, reasonBody, handoffBody }) => ({
      href: `${officePath(office)}#tenure-${entry}`,
      ...{ label: 'The end of a tenure', parts: [reasonBody, handoffBody] },
    })),
    ...decisions.map(({ office, number, textBody, noteBody, answerBody }) => ({
      href: `${officePath(office)}#decision-${number}`,
      ...{ label: `Logged decision ${number}`, parts: [textBody, noteBody, answerBody] },
    })),
    ...grants.map((grant) => ({
      ...{ href: grantPath(grant.number), label: grantName(grant) },
      parts: [grant.purposeBody, grant.reasonBody, grant.evidenceBody],
    })),
    ...stages.map((stage) => ({
      ...{ href: stagePath(stage.number), label: `Stage ${stage.number}`, title: stage.titleBody },
      parts: [
        ...[stage.criteriaBody, stage.transferredBody, stage.retainedBody],
        ...[stage.reversalBody, stage.reasonBody],
      ],
    })),
  ];
  const text = await bodies.public.texts(found.flatMap(({ title, parts }) => [title, ...parts]));
  const words = (body?: string | null) => textOr(text(body), '').replace(/\s+/g, ' ');
  return found
    .map(({ href, label, title, parts }) => ({
      ...{ href, label, source: 'Offices', title: words(title) },
      text: parts.map(words).filter(Boolean).join(' · '),
    }))
    .filter(({ title, text }) => title || text);
}
