import { describe, expect, test } from 'vitest';
import { isPermitted } from '@/lib/access/permission';
import { operations } from '@/server/subjects';
import { opened, restoredFrom, savedCopy } from '../support/host';
import { claim, enrol, PASSWORD, secretOf } from '../support/sign-in';
import { DAY, newSite, refusal } from '../support/site';
import { enrolledSite, ruleOf } from './support';

const token = (site, caller) => site.run('tokens.create', { label: 'L', access: 'both' }, caller);

describe('who needs one', () => {
  test('on a real site an architect without one can run and ask nothing', async () => {
    const { site, link } = await newSite();
    const session = await claim(site, link);
    for (const [name, operation] of Object.entries(operations)) {
      if (isPermitted(operation, null)) continue;
      const call = site[operation.type === 'command' ? 'run' : 'ask'](name, {}, session);
      expect([name, await ruleOf(call)]).toEqual([name, 'access.authenticator']);
    }
    await enrol(site, session);
    expect((await site.ask('accounts.me', {}, session)).roles).toEqual(['architect']);
  });

  test('the example asks nobody, and the host can say otherwise on either, in public', async () => {
    for (const example of [true, false]) {
      const { site, link } = await newSite({ example });
      const { signIn } = await claim(site, link);
      const owes = async () => (await site.signIn.standing(signIn)).owes;
      expect(await owes()).toBe(example ? null : 'authenticator');
      await site.run('accounts.second-factor', { required: example }, 'host');
      expect(await owes()).toBe(example ? 'authenticator' : null);
      const { bodies } = await site.ask('log.bodies', { bundle: 0 });
      expect(bodies.at(-1).text).toContain(`"required":${example}`);
    }
  });

  test('gaining the role stops a sign-in and a token made before it, but not the host’s', async () => {
    const { site, claimed, change, me, clock } = await enrolledSite();
    const member = await claimed('member');
    const early = await token(site, member);
    const hosts = await site.run('accounts.token', { handle: 'member' }, 'host');
    expect((await me(early)).roles).toEqual(['member']);
    await change('member', { roles: ['authorized'] });
    clock.now += 3600;
    expect(await ruleOf(me(member))).toBe('access.authenticator');
    expect((await me(hosts)).roles).toEqual(['authorized']);

    // Whoever found the browser open must not be the one to enrol.
    expect(await ruleOf(enrol(site, member))).toBe('sign-in.stale');
    await site.signIn.passwords.confirm(member.signIn, PASSWORD, '');
    await enrol(site, member);
    expect(await ruleOf(me(early))).toBe('access.token-second-factor');
    expect((await me(await token(site, member))).roles).toEqual(['authorized']);
  });

  test('a successor needs one from their naming until their time ends', async () => {
    const { site, cast, session, claimed, me, clock } = await enrolledSite();
    const member = await claimed('member');
    const early = await token(site, member);
    await site.run('successors.name', { holder: cast.member.account, days: 1 }, session);
    expect(await ruleOf(site.run('successors.step-in', {}, member))).toBe('access.authenticator');
    await enrol(site, member);
    await site.run('successors.step-in', {}, member);
    expect(await ruleOf(me(early))).toBe('access.token-second-factor');
    expect(await ruleOf(site.signIn.secondFactor.remove(member.signIn))).toBe('sign-in.required');
    clock.now += DAY;
    expect((await me(early)).roles).toEqual(['member']);
  });

  test('of the tokens that an earlier version made, the host’s go on working', async () => {
    const { site, session, me } = await enrolledSite();
    const consoles = await token(site, session);
    const hosts = await site.run('accounts.token', { handle: 'architect' }, 'host');
    await site.store.write((db) => db.pass.updateMany({ data: { vouched: null } }));
    expect(await ruleOf(me(consoles))).toBe('access.token-second-factor');
    expect((await me(hosts)).handle).toBe('architect');
  });

  test('anyone may have one, and only those who need none may turn it off', async () => {
    const { site, session, claimed, me } = await enrolledSite();
    const again = () => site.signIn.withPassword('clerk', PASSWORD, 'here');
    const [clerk, other] = [await claimed('clerk'), await again()];
    await enrol(site, clerk);
    expect(await ruleOf(me(other))).toBe('access.sign-in');
    expect(await ruleOf(me(await again()))).toBe('access.code');
    await site.signIn.secondFactor.remove(clerk.signIn);
    expect((await me(await again())).handle).toBe('clerk');
    expect(await ruleOf(site.signIn.secondFactor.remove(session.signIn))).toBe('sign-in.required');
  });
});

describe('codes', () => {
  test('a password or a link alone changes nothing about the account', async () => {
    const { site, byPassword, claimed, me } = await enrolledSite();
    const { secondFactor, passwords, browsers, resets, identities } = site.signIn;
    for (const open of [byPassword, () => claimed('architect')]) {
      const { signIn: id, ...caller } = await open();
      for (const call of [
        () => me({ ...caller, signIn: id }),
        () => secondFactor.offer(id),
        () => secondFactor.enrol(id, '000000'),
        () => secondFactor.renewCodes(id),
        () => secondFactor.unsavedCodes(id),
        () => secondFactor.remove(id),
        () => passwords.change(id, PASSWORD, 'another long password'),
        () => browsers.list(id),
        () => browsers.end(id),
        () => resets.setAddress(id, 'thief@example.org'),
        () => identities.connect(id, { issuer: 'https://id.test', subject: 'thief' }),
      ])
        expect(await ruleOf(call())).toBe('access.code');
    }
  });

  test('a code, or a recovery code, is accepted once though two instances get it at once', async () => {
    const { site, location, clock, byPassword, code, recovery } = await enrolledSite();
    const instances = [site, await opened(location, clock)];
    for (const typed of [code(), recovery[0]]) {
      const pending = [await byPassword(), await byPassword()];
      // Two connections to one SQLite file in one thread would wait on each other for ever.
      const outcomes = [];
      for (const [at, { signIn }] of instances.entries()) {
        const answered = Promise.allSettled([
          signIn.secondFactor.answer(pending[at].signIn, typed),
        ]);
        outcomes.push(location.databaseUrl ? answered : await answered);
      }
      const statuses = (await Promise.all(outcomes)).map(([{ status }]) => status);
      expect(statuses.sort()).toEqual(['fulfilled', 'rejected']);
    }
  });

  test('a phone may be half a minute off, and what is typed may be spaced or in capitals', async () => {
    const { site, clock, byPassword, code, recovery, me } = await enrolledSite();
    const give = async (typed) => {
      const session = await byPassword();
      await site.signIn.secondFactor.answer(session.signIn, typed);
      return (await me(session)).handle;
    };
    expect((await refusal(give(code(-1)))).reason).toMatch(/has been used/);
    clock.now += 300;
    for (const typed of [code(-2), code(2), '', '\0', '１'.repeat(100_000)])
      expect(await ruleOf(give(typed))).toBe('sign-in.code');
    const spaced = ` ${code(1).replace(/.../, '$& ')}\r\n`;
    const shouted = recovery[1].toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O');
    for (const typed of [code(-1), spaced, shouted]) expect(await give(typed)).toBe('architect');
    expect((await refusal(give(code()))).reason).toMatch(/has been used/);
  });

  test('ten wrong codes stop all codes for six hours, but no recovery code', async () => {
    const { site, clock, byPassword, code, recovery } = await enrolledSite();
    const give = async (typed) =>
      site.signIn.secondFactor.answer((await byPassword()).signIn, typed);
    for (let count = 0; count < 10; count++)
      expect(await ruleOf(give(code(9)))).toBe('sign-in.code');
    expect(await ruleOf(give(code()))).toBe('throttle');
    await give(recovery[0]);
    clock.now += 6 * 3600;
    await give(code());
  });

  test('wrong codes for a lost authenticator do not hold up the next one', async () => {
    const { site, clock, byPassword, code, recovery, me } = await enrolledSite();
    const { secondFactor } = site.signIn;
    const session = await byPassword();
    for (let count = 0; count < 10; count++)
      await refusal(secondFactor.answer(session.signIn, code(9)));
    await secondFactor.answer(session.signIn, recovery[0]);
    const next = await enrol(site, session);
    clock.now += 30;
    const later = await byPassword();
    await secondFactor.answer(later.signIn, next.code());
    expect((await me(later)).handle).toBe('architect');
  });

  test('new recovery codes, or a new authenticator, end the old ones', async () => {
    const { site, session, clock, byPassword, code, recovery } = await enrolledSite();
    const { secondFactor } = site.signIn;
    const give = async (typed) => secondFactor.answer((await byPassword()).signIn, typed);
    await secondFactor.renewCodes(session.signIn);
    const renewed = await secondFactor.unsavedCodes(session.signIn);
    expect(new Set([...recovery, ...renewed]).size).toBe(20);
    expect(await ruleOf(give(recovery[0]))).toBe('sign-in.code');
    await give(renewed[0]);
    await secondFactor.codesSaved(session.signIn);
    expect(await secondFactor.unsavedCodes(session.signIn)).toBeNull();

    const next = await enrol(site, session);
    clock.now += 30;
    for (const typed of [code(), renewed[1]])
      expect(await ruleOf(give(typed))).toBe('sign-in.code');
    await give(next.code());
  });

  test('the database holds neither the key nor a recovery code', async () => {
    const { site, link } = await newSite();
    const session = await claim(site, link);
    const { key } = await site.signIn.secondFactor.offer(session.signIn);
    const { recovery } = await enrol(site, session);
    const { credential, signIn } = site.store.reader;
    const stored = JSON.stringify([await credential.findMany(), await signIn.findMany()]);
    for (const secret of [key, ...recovery]) expect(stored).not.toContain(secret);
  });
});

describe('the way back', () => {
  test('the host’s reset leaves only its link, and is in the log', async () => {
    const { site, session, byPassword, me } = await enrolledSite();
    const made = await token(site, session);
    const before = site.head.size;
    const { link } = await site.run('accounts.reset', { handle: 'architect' }, 'host');
    expect((await site.store.reader.entry.findUnique({ where: { index: before } })).kind).toBe(
      'credentials.reset',
    );
    for (const caller of [session, made]) expect(await ruleOf(me(caller))).toBe('access.sign-in');
    expect(await ruleOf(byPassword())).toBe('sign-in.password');
    expect((await site.signIn.peek(secretOf(link))).needsPassword).toBe(true);
    expect(await ruleOf(me(await claim(site, link)))).toBe('access.authenticator');
  });

  test('a participant’s signing in leaves no entry, and their reset only private ones', async () => {
    const { site, claimed } = await enrolledSite();
    const index = { gte: site.head.size };
    const session = await claimed('participant');
    await enrol(site, session);
    await site.signIn.passwords.change(session.signIn, PASSWORD, 'another long password');
    await site.run('accounts.reset', { handle: 'participant' }, 'host');
    const entries = await site.store.reader.entry.findMany({ where: { index } });
    expect(entries.map(({ kind }) => kind)).toEqual(['private', 'private', 'private']);
  });

  test('a restored site knows the password, the authenticator, the codes and the identity', async () => {
    const { site, session, clock, byPassword, code, recovery } = await enrolledSite();
    const who = { issuer: 'https://id.test', subject: '1' };
    await site.signIn.identities.connect(session.signIn, who);
    await site.signIn.secondFactor.answer((await byPassword()).signIn, recovery[0]);
    const { signIn } = await opened(await restoredFrom(await savedCopy(site)), clock);
    const first = await signIn.withPassword('architect', PASSWORD, 'here');
    expect(await ruleOf(signIn.secondFactor.answer(first.signIn, recovery[0]))).toBe(
      'sign-in.code',
    );
    await signIn.secondFactor.answer(first.signIn, code());
    const second = await signIn.identities.signIn(who, 'here');
    await signIn.secondFactor.answer(second.signIn, recovery[1]);
    expect(await signIn.standing(second.signIn)).toMatchObject({ owes: null, recoveryCodes: 8 });
  });
});
