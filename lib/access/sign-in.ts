export const SIGN_IN_SECONDS = 12 * 3600;
/** How long after showing who they are someone may change how their account is entered. */
export const FRESH_MINUTES = 15;
/** These hand out a way in, or a right, that would outlast the use of a borrowed browser. */
export const CONFIRMED = [
  ...['tokens.create', 'accounts.invite', 'accounts.link', 'accounts.change'],
  ...['offices.offer', 'offices.hand-over', 'successors.name', 'successors.step-in'],
  ...['grants.issue', 'grants.lease'],
];
export const RESET_MINUTES = 60;
export const RECOVERY_CODES = 10;

export type Way = 'password' | 'link' | 'reset' | 'provider';

/** What a sign-in must still give, or set up, before it has any right. */
export type Owed = 'code' | 'authenticator';

// Each also names those after it, so the order matters.
const BROWSERS = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Mac: 'macOS',
  CrOS: 'ChromeOS',
  Linux: 'Linux',
};

/** Enough for someone to tell their own browsers apart. The header itself is not kept. */
export function browserName(userAgent: string): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}
