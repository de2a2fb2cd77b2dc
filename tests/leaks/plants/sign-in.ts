import { openSignIn } from '@/server/sign-in/browsers';

/** No query shows any of these, to anyone. Only their holder's own page does. */
export async function plant({ site, cast }, planter) {
  const { signIn } = await site.store.write(async (db) => {
    const credential = await db.credential.findUnique({ where: { account: cast.member.account } });
    const address = planter.marker('where someone signed in from');
    return openSignIn(site, db, credential, { way: 'link', address });
  });
  await site.signIn.resets.setAddress(
    signIn,
    `${planter.marker('an address for resets')}@example.org`,
  );
  const subject = planter.marker('an identity at a provider');
  await site.signIn.identities.connect(signIn, { issuer: 'https://id.test', subject });
}
