// A real OpenID provider on this machine, at which anyone is whoever they say.
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const LOGIN =
  '<!doctype html><title>Town ID</title><form><label>Who <input name="who"></label><button>Go</button><button name="cancel" value="1">Cancel</button></form>';

async function interact(provider, request, response) {
  const { searchParams } = new URL(request.url, provider.issuer);
  const accountId = searchParams.get('who');
  if (accountId === null) return response.setHeader('content-type', 'text/html').end(LOGIN);
  if (searchParams.has('cancel'))
    return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId, clientId: 'record' });
  grant.addOIDCScope('openid');
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

export async function startProvider() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: 'record',
      OIDC_CLIENT_SECRET: 'only for this test run',
      OIDC_NAME: 'Town ID',
    },
    /** Every identity claims, as verified, the address `<who>@example.org`. */
    serve(siteUrl) {
      const provider = new Provider(issuer, {
        clients: [
          {
            client_id: 'record',
            client_secret: this.settings.OIDC_CLIENT_SECRET,
            redirect_uris: [`${siteUrl}/api/auth/callback/oidc`],
          },
        ],
        features: { devInteractions: { enabled: false } },
        pkce: { required: () => true },
        claims: { openid: ['sub', 'email', 'email_verified'] },
        conformIdTokenClaims: false,
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: () => ({ sub, email: `${sub}@example.org`, email_verified: true }),
        }),
      });
      const answer = provider.callback();
      server.on('request', (request, response) =>
        request.url.startsWith('/interaction/')
          ? interact(provider, request, response)
          : answer(request, response),
      );
    },
    stop: () => server.close().closeAllConnections(),
  };
}
