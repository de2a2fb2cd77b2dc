/**
 * Work whose time depends on what a user wrote. Arguments and results must be plain data. A thread
 * loads only what it is asked for.
 */
export const jobs = {
  highlightListings: async () => (await import('@/lib/sessions/highlight')).highlightListings,
  parseDocument: async () => (await import('@/lib/document/parse')).parseDocument,
  redline: async () => (await import('@/lib/editions/redline')).redline,
  alignClauses: async () => (await import('@/lib/editions/align')).alignClauses,
  diffEach: async () => (await import('@/lib/editions/word-diff')).diffEach,
  shapeDraft: async () => (await import('@/lib/drafts/shape')).shapeDraft,
  alreadyPublic: async () => (await import('@/lib/drafts/shape')).alreadyPublic,
  carryInto: async () => (await import('@/lib/drafts/shape')).carryInto,
  followMarks: async () => (await import('@/lib/redaction/follow')).followMarks,
  suggestRedactions: async () => (await import('@/lib/redaction/suggest')).suggestRedactions,
  refuseSecrets: async () => (await import('@/lib/secrets/scrub')).refuseSecrets,
  readVotes: async () => (await import('@/lib/vote-import/read')).readVotes,
};
