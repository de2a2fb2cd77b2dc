import { Notice } from '../ui/notice';

const REASONS = new Map([
  [
    'sign-in.identity-unknown',
    'No account here is connected to that identity. Open the link in your invitation and choose the provider there, or sign in with your password and connect it under Your account.',
  ],
  [
    'sign-in.identity-taken',
    'That identity already signs in to another account here. Use another, or disconnect it from that account first.',
  ],
  ['sign-in.link', 'Your link has been used, replaced, or has expired. Ask for a new one.'],
  ['sign-in.stale', 'It took too long. Confirm that it is you, and try again.'],
  [
    'sign-in.issuer',
    'The provider answered under another issuer’s name than OIDC_ISSUER. Tell whoever runs the site.',
  ],
]);

const OTHERWISE =
  'It was cancelled, took too long, or the provider could not be reached. Try again, and if it keeps failing tell whoever runs the site.';

/** Anyone can write the address that names the error, so only our own words are shown. */
export function ProviderError({ provider, error }: { provider: string; error: string }) {
  return (
    <Notice tone="bad" title={`That did not work with ${provider}`}>
      <p>{REASONS.get(error) ?? OTHERWISE}</p>
    </Notice>
  );
}
