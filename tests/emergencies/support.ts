import { council as withDocument } from '../drafts/council';
import { refusal } from '../support/site';

export const HOUR = 3600;
export const FINE = { authorized: 'yes', supported: 'yes', guardrail: 'no', amend: 'no' };

export const ruleOf = async (call) => (await refusal(call)).rule;

/** A site with a charter and four members, three of them models. */
export async function council() {
  const stage = await withDocument();
  const { site, cast } = stage;
  return {
    ...stage,
    lockDown: () => site.run('emergencies.lock-down', { notice: 'A breach.' }, cast.authorized),
    lift: (id) => site.run('emergencies.lift', { id, notice: 'Safe.' }, cast.authorized),
    declare: (hours = 24, caller = cast.authorized) =>
      site.run('emergencies.declare', { notice: 'A flood.', hours }, caller),
    call: (who) => site.run('emergencies.call', { evidence: `Seen by ${who}.` }, cast[who]),
    notices: async () => (await site.ask('site.frame', {})).marker.notices.map(({ text }) => text),
    tasks: async (who) => (await site.ask('site.tasks', {}, cast[who])).map(({ label }) => label),
    tokenOf: (handle) => site.run('accounts.token', { handle }, 'host'),
    async change(who, changes) {
      const account = cast[who].account;
      const { revision, name } = await site.ask('accounts.get', { account }, cast.architect);
      const input = { account, expects: revision, name, ...changes };
      return site.run('accounts.change', input, cast.architect);
    },
    /** Takes what is pending as far as the architect, and gives their approval to be tried. */
    async passed() {
      const { revision } = await site.run('review.submit', {}, cast.clerk);
      const check = { expects: revision, verdict: 'pass' };
      const { revision: expects } = await site.run('review.check', check, cast.verifier);
      return () => site.run('review.approve', { expects }, cast.architect);
    },
  };
}
