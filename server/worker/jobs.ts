/**
 * Work whose time depends on what a user wrote. Arguments and results must be plain data. A thread
 * loads only what it is asked for.
 */
export const jobs = {
  highlightListings: async () => (await import('@/lib/sessions/highlight')).highlightListings,
  parseDocument: async () => (await import('@/lib/document/parse')).parseDocument,
  redline: async () => (await import('@/lib/editions/redline')).redline,
  diffEach: async () => (await import('@/lib/editions/word-diff')).diffEach,
  shapeDraft: async () => (await import('@/lib/drafts/shape')).shapeDraft,
  alreadyPublic: async () => (await import('@/lib/drafts/shape')).alreadyPublic,
  readVotes: async () => (await import('@/lib/vote-import/read')).readVotes,
};
