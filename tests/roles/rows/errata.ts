import { ARCHITECT, CLERKS, EVERYONE, REVIEWERS } from '../callers';

const versions = ({ site }) => site.store.reader.erratumVersion.findMany();

export const rows = {
  'errata.report': { may: EVERYONE },
  'errata.dismiss': { may: [...CLERKS, ...ARCHITECT] },
  'errata.draft': { may: CLERKS, relay: ARCHITECT },
  'errata.list': { may: EVERYONE },
  'errata.get': {
    may: EVERYONE,
    inputs: async (stage) => (await versions(stage)).map(({ number }) => ({ number: number ?? 0 })),
  },
  'errata.place': { may: EVERYONE },
  'errata.reports': { may: REVIEWERS },
  'errata.waiting': { may: REVIEWERS },
  'errata.for-editing': {
    may: REVIEWERS,
    inputs: async (stage) => (await versions(stage)).map(({ erratumId }) => ({ id: erratumId })),
  },
};
