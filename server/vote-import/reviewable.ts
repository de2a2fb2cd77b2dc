import { groupsBy } from '@/lib/grouped';
import { textOr } from '@/lib/bodies/text';
import type { Reviewable } from '../review/reviewable';
import { IMPORT_SUBJECT } from './entries';

const LABELS = new Map([
  ['member', "Members' names"],
  ['label', "Motions' numbers"],
  ['title', 'Titles'],
  ['text', "The motion's text"],
  ['option', 'Named options'],
  ['words', 'Ballots, as they were written'],
  ['notes', 'Notes'],
  ['decision', "The architect's words"],
]);

export const importedTexts: Reviewable = {
  subject: IMPORT_SUBJECT,
  ownWork: false,
  // The positions are public already, and would be left with no names.
  undroppable: true,
  async preview({ bodies }, candidate) {
    const [text, info] = await Promise.all([
      bodies.review.texts(candidate.bodies),
      bodies.info(candidate.bodies),
    ]);
    const sorts = groupsBy(candidate.bodies, (body) => info.get(body)?.name.split('-')[0] ?? '');
    return {
      title: 'The texts of past votes',
      path: '/console/import',
      wording: [],
      parts: [...sorts].map(([sort, some]) => ({
        label: LABELS.get(sort) ?? 'Other texts',
        text: some.map((body) => textOr(text(body))).join('\n'),
      })),
    };
  },
};
