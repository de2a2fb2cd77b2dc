/** Everyone who can knock, by the names that the rows use. */
export async function callersOf({ site, cast }) {
  const { token } = await site.run('accounts.token', { handle: 'architect' }, 'host');
  return {
    anyone: null,
    host: 'host',
    architect: cast.architect,
    'architect by token': { token, account: cast.architect.account },
    authorized: cast.authorized,
    clerk: cast.clerk,
    verifier: cast.verifier,
    member: cast.member,
    participant: cast.participant,
    neighbour: cast.neighbour,
    reporter: cast.reporter,
    'model clerk': cast.alder,
    'model verifier': cast.briar,
    'model member': cast.cedar,
  };
}

export const ARCHITECT_IN_PERSON = ['architect'];
export const ARCHITECT = ['architect', 'architect by token'];
export const AUTHORIZED = [...ARCHITECT, 'authorized'];
export const CLERKS = ['clerk', 'model clerk'];
export const VERIFIERS = ['verifier', 'model verifier'];
export const REVIEWERS = [...ARCHITECT, ...CLERKS, ...VERIFIERS];
/** The models that are stewards are members too. */
export const MEMBERS = ['member', 'model member', 'model clerk', 'model verifier'];
export const PARTICIPANTS = ['participant', 'neighbour'];
export const SIGNED_IN = [...REVIEWERS, 'authorized', ...MEMBERS, ...PARTICIPANTS, 'reporter'];
export const EVERYONE = [...SIGNED_IN, 'anyone', 'host'];
