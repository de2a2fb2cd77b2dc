import type { Words } from './about';

export const documents: Words = {
  'documents.added': 'A document was added',
  'documents.ordered': 'The order of precedence of the documents was set',
  'documents.published': { words: 'An edition was published', reviewed: true },
  'documents.reference-overridden': {
    words: 'A reference was unlinked or redirected',
    notices: ['words'],
  },
  'documents.override-lifted': 'A reference got its ordinary link back',
  'draft.saved': { words: 'A draft of an edition was saved', factsMayBe: 'review' },
  'draft.motions-settled': 'Ratified motions were marked as carried into the text',
  'draft.exception-recorded': {
    words: 'A delay in updating the text was recorded',
    notices: ['reason'],
  },
  'draft.exception-ended': 'A recorded delay in updating the text ended',
};
