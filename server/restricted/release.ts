import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { CATEGORIES } from '@/lib/redaction/marks';
import { cutRecord } from '@/lib/restricted/cut';
import { prose } from '@/lib/schema';
import { offer } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import { command } from '../runner/operation';
import { edit, findRecord, toEdit } from './commands';
import { recordReleased, releaseCut } from './kinds';

export const release = command({
  summary: 'Puts a record forward for release through review, whole or with passages redacted.',
  does: 'release',
  allow: ['architect'],
  inPerson: true,
  view: true,
  input: z.object({
    ...edit,
    redactions: z
      .array(z.object({ words: prose(10_000), category: z.enum(CATEGORIES) }))
      .max(200)
      .default([]),
  }),
  async run(act, input) {
    const { id, detailsBody } = await toEdit(act, input);
    // The architect will read it in the review, so the view is logged now.
    const text = await act.open([detailsBody], {
      what: 'record',
      target: id,
      purpose: 'Preparing its release',
    });
    const { cut, notFound } = cutRecord(textOr(text(detailsBody)), input.redactions);
    // An answer, not a refusal: that words are absent says something, so the view must stay logged.
    if (notFound.length > 0) return { notFound };

    if (input.redactions.length === 0) {
      await act.move([detailsBody], 'review', 'offer');
      await offer(act, 'release', id, [detailsBody]);
    } else {
      const { texts } = act.append(releaseCut, { id }, { cut: act.text(cut, 'review') });
      await offer(act, 'release', id, [texts.cut]);
    }
    return { notFound };
  },
});

export const releases: Reviewable = {
  subject: 'release',
  ownWork: true,
  async preview(context, { target, bodies: [body] }) {
    const { number, titleBody, detailsBody } = await findRecord(context, target);
    const text = await context.bodies.review.texts([titleBody, body]);
    return {
      title: `Release of restricted record ${number}, ${body === detailsBody ? 'whole' : 'with redactions'}`,
      parts: [
        { label: 'Title', text: text(titleBody) },
        { label: 'Details', text: text(body) },
      ],
    };
  },
  publish(act, candidates, review) {
    for (const { target: id, bodies } of candidates) {
      for (const details of bodies) act.append(recordReleased, { id, review }, { details });
    }
  },
};
