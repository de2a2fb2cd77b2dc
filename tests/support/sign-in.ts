import { TOTP } from 'otpauth';

export const PASSWORD = 'a long enough password';

export const secretOf = (link) => link.split('/').at(-1);

/** Uses a one-time link. The sign-in that it gives may still owe a second factor. */
export const claim = (site, link) => site.signIn.withLink(secretOf(link), PASSWORD, 'here');

/** Sets up an authenticator for a sign-in. `code(steps)` is what it shows so many half-minutes on. */
export async function enrol(site, { signIn }) {
  const { secondFactor } = site.signIn;
  const totp = new TOTP({ secret: (await secondFactor.offer(signIn)).key });
  const code = (steps = 0) => totp.generate({ timestamp: (site.now() + steps * 30) * 1000 });
  await secondFactor.enrol(signIn, code());
  return { code, recovery: await secondFactor.unsavedCodes(signIn) };
}

/** The first link in a mail, whose long lines are folded. */
export const linkIn = ({ text }) => /http:\S+/.exec(text.replaceAll('=\r\n', ''))[0];
