import { DAY, newSite, refusal } from '../support/site';

/** A bare site, with short ways to act on it. Commands are the architect's unless another is named. */
export async function council() {
  const stage = await newSite();
  const { site, cast, clock } = stage;
  const caller = (who) => cast[who] ?? who;
  const run = (name, input = {}, who = 'architect') => site.run(name, input, caller(who));
  const ask = (name, input = {}, who = 'architect') => site.ask(name, input, caller(who));
  const id = (who) => cast[who].account;
  const desk = (office) => ask('offices.desk', { office }, 'cedar');
  return {
    ...{ ...stage, run, ask, id, desk },
    refused: async (...call) => (await refusal(run(...call))).rule,
    roles: async (who) => (await ask('accounts.me', {}, who)).roles,
    tasks: async (who) => (await ask('site.tasks', {}, who)).map(({ label }) => label).join('\n'),
    async seat(office, who, more = {}) {
      const offer = (await run('offices.offer', { office, holder: id(who), ...more })).id;
      const expects = (await desk(office)).revision;
      return { office, tenure: (await run('offices.claim', { offer, expects }, who)).tenure };
    },
    async office(termDays = 180) {
      return (await run('offices.define', { title: 'Deputy', powers: 'Triage.', termDays })).office;
    },
    async grant(who, more = {}) {
      const terms = { scopes: ['errata:write'], until: clock.now + 10 * DAY, purpose: 'A task.' };
      return (await run('grants.issue', { holder: id(who), ...terms, ...more })).grant;
    },
  };
}

export const ERRATUM = { state: 'reported', wrong: 'a', right: 'b', cause: 'c', caughtBy: 'd' };
