import { newCluster } from './cluster';
import { PLANT } from './ledger';
import { Rig } from './rig';
import { until, type Trial } from './trial';

/** From here on the database's errors quote the text that was being stored. */
const BREAK = `
  CREATE FUNCTION tell() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF NEW.name = 'details' THEN
      RAISE EXCEPTION E'\\n    at %:1:1', convert_from(NEW.bytes, 'UTF8');
    END IF;
    RETURN NEW;
  END $$;
  CREATE TRIGGER tell BEFORE INSERT ON "Body" FOR EACH ROW EXECUTE FUNCTION tell();`;
const away = (table: string) => `ALTER TABLE "${table}" RENAME TO "${PLANT}${table}";`;
const back = (table: string) => `ALTER TABLE "${PLANT}${table}" RENAME TO "${table}";`;

/** Makes Prisma and Next.js fail in ways that they would print whole. */
export async function tellingErrors(trial: Trial): Promise<string> {
  const cluster = await newCluster(trial);
  const rig = await Rig.at(trial, { databaseUrl: cluster.url });
  const { made, clients } = rig;
  const server = await rig.server.start();

  await cluster.query(BREAK);
  await rig.underLoad(() => rig.more('failed', 2));
  await cluster.query(`DROP TRIGGER tell ON "Body"; ${away('Pass')} ${away('Body')}`);
  for (const path of [made.link, `/search?q=${PLANT}Search`, '/api/v1/restricted'])
    await server.ask(path);
  await clients.send(server, clients.compose('view'));
  await cluster.query(back('Pass') + back('Body'));

  // What a browser sends from a page that an earlier version served, or by a faulty proxy.
  const form = { 'content-type': 'multipart/form-data; boundary=x', origin: server.url };
  const odd: Record<string, string>[] = [
    form,
    { ...form, 'next-action': `${PLANT}Action` },
    { ...form, 'next-action': '0'.repeat(42), 'x-forwarded-host': `${PLANT}.example` },
    { rsc: '1', 'next-router-state-tree': `${PLANT}Tree`, origin: server.url },
  ];
  for (const headers of odd)
    await server.ask(made.link, { method: 'POST', headers, body: `${PLANT}Form` });

  await until('Next.js has printed an error', () => server.said('a library printed'));
  trial.expect(server.said('P0001'), 'The log does not have the database’s error.');
  await rig.check();
  return `${await rig.finish()}; ${server.log.length} lines logged`;
}
