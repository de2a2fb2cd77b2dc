import { claim, enrol, PASSWORD } from '../support/sign-in';
import { newSite, refusal } from '../support/site';

export const ruleOf = async (call) => (await refusal(call)).rule;

/** A real site whose architect has a password and an authenticator, half a minute later. */
export async function enrolledSite() {
  const stage = await newSite();
  const { site, clock, cast } = stage;
  const session = await claim(site, stage.link);
  const phone = await enrol(site, session);
  clock.now += 30;
  const hostLink = async (handle) => (await site.run('accounts.link', { handle }, 'host')).link;
  return {
    ...stage,
    ...phone,
    session,
    hostLink,
    me: (caller) => site.ask('accounts.me', {}, caller),
    byPassword: (address = 'here', besides) =>
      site.signIn.withPassword('architect', PASSWORD, address, besides),
    claimed: async (handle) => claim(site, await hostLink(handle)),
    async change(handle, changes) {
      const { account } = cast[handle];
      const { revision, name } = await site.ask('accounts.get', { account }, session);
      await site.run('accounts.change', { account, expects: revision, name, ...changes }, session);
    },
  };
}
