import { AUTHORIZED, EVERYONE, PARTICIPANTS } from '../callers';

async function eachSession({ site, cast }, field) {
  const owner = { in: [cast.participant.account, cast.neighbour.account] };
  const sessions = await site.store.reader.session.findMany({ where: { owner } });
  return sessions.map(({ id }) => ({ [field]: id }));
}

export const rows = {
  'sessions.schema': { may: EVERYONE },
  'sessions.stats': { may: EVERYONE },
  'sessions.submit': { may: ['reporter'] },
  'sessions.link': { may: ['reporter'] },
  'sessions.list': { may: PARTICIPANTS, inputs: () => [{}, { q: 'zq' }] },
  'sessions.get': { may: PARTICIPANTS, inputs: (stage) => eachSession(stage, 'id') },
  'sessions.export': {
    may: PARTICIPANTS,
    inputs: async (stage) => [{}, ...(await eachSession(stage, 'session'))],
  },
  'sessions.standing': { may: PARTICIPANTS },
  'sessions.decide': { may: PARTICIPANTS },
  'sessions.contribute': { may: PARTICIPANTS },
  'sessions.erase': { may: PARTICIPANTS },
  'sessions.erase-all': { may: PARTICIPANTS },
  'sessions.highlight': {
    may: [...PARTICIPANTS, ...AUTHORIZED],
    inputs: () => [{ listings: [{ language: 'js', content: 'let a;' }] }],
  },
  'sessions.all': { may: AUTHORIZED },
  'sessions.open': { may: AUTHORIZED },
};
