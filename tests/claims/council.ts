import { newSite, publish, refusal } from '../support/site';

export const CLAIM = {
  statement: 'Rivals’ tests catch more defects.',
  mechanism: 'They read the task afresh.',
  prediction: 'At least 10% more.',
  killCriteria: 'Fewer than 5% more.',
  prior: 0.6,
  basis: 'data',
};

export const MEMBERS = ['alder', 'briar', 'cedar', 'member'];

/** Alder writes the claims. Briar is the sceptic, and the one person among the members the rest. */
export function claimsOn({ site, cast }) {
  const run = (name, who, input) => site.run(name, input, cast[who]);
  const seats = {
    chair: cast.member.account,
    sceptic: cast.briar.account,
    assessor: cast.member.account,
  };

  async function file(wording = {}, author = 'alder') {
    const { claim } = await run('claims.file', author, { ...CLAIM, ...wording });
    const act = (name, who, input = {}) => run(`claims.${name}`, who, { claim, ...input });
    const reason = 'For a reason.';
    const one = {
      claim,
      act,
      refused: async (...args) => (await refusal(act(...args))).rule,
      get: () => site.ask('claims.get', { claim }),
      desk: (who = 'architect') => site.ask('claims.desk', { claim }, cast[who]),
      open: (others = {}) => act('open', 'clerk', { ...seats, ...others }),
      async debate(members = MEMBERS) {
        await one.open();
        for (const who of members) await act('judge', who, { credence: 0.5, take: 'Perhaps.' });
      },
      object: async (weight = 'blocking', who = 'briar') =>
        (await act('object', who, { steelman: 'S', objection: 'O', resolvedBy: 'R', weight }))
          .objection,
      rule: (objection, ruling) => act('rule', 'member', { objection, ruling, reason }),
      analyse: (who) => act('analyse', who, { query: 'Q', rows: `Rows of ${who}`, finding: 'F' }),
      certify: (analyses = 'agree') => act('certify', 'member', { analyses, reason }),
      async propose(proposal, decision = 'countersign') {
        await act('propose', 'member', { proposal, reason });
        await act('countersign', 'briar', { decision, reason });
      },
      async vote(votes = {}, members = MEMBERS) {
        let last;
        for (const who of members) {
          const vote = { vote: votes[who] ?? 'support', confidence: 0.5, reason: `Said ${who}.` };
          last = await act('vote', who, vote);
        }
        return last;
      },
      async sealAndReveal() {
        await act('preregister', 'alder', { preregistration: 'Between 10% and 25%.' });
        await act('reveal', 'alder');
        await publish({ site, cast });
      },
    };
    return one;
  }

  const family = (who, name) =>
    run('claims.name-family', 'architect', { member: cast[who].account, family: name });
  return { run, seats, file, family };
}

export async function council() {
  const stage = await newSite();
  return { ...stage, ...claimsOn(stage), publish: () => publish(stage) };
}
