import { retitled } from '@/lib/appearance/titles';
import { actorFor } from '../accounts/actor';
import { logFault } from '../logger';
import type { Site } from '../site/site';
import { isFor } from '../site/subject';
import type { Mail } from '../store/generated/sqlite/client';
import type { Reader } from '../store/types';
import { mailer } from './mailer';

/** Longer than a send can take, so that no other instance picks up a mail that is on its way. */
const FIRST_RETRY_SECONDS = 300;
const LAST_RETRY_SECONDS = 6 * 3600;
/**
 * How long a mail is remembered after its task is done. Instances differ for a while on what is
 * done, by their clocks or by when they looked, and must not each mail what the other forgot.
 */
const REMEMBER_SECONDS = 3600;

const keyOf = ({ account, task }: Pick<Mail, 'account' | 'task'>) => `${account} ${task}`;

/**
 * Mails each person once for each task that waits for them. Tasks are worked out from the record,
 * and what has been sent is in the database, so a restart loses nothing.
 */
export class Outbox {
  private readonly mail;
  /** Mails that went out while the database could not be told so. */
  private readonly unnoted = new Set<Pick<Mail, 'account' | 'task'>>();

  constructor(
    private readonly site: Site,
    smtp: { url: string; from: string },
  ) {
    this.mail = mailer(smtp);
  }

  /** Once `signal` aborts, it finishes the mail that is on its way and starts no other. */
  async sweep(signal?: AbortSignal): Promise<void> {
    await this.noteSent();
    const standing = await this.fill();
    const where = { sentAt: null, sendAfter: { lte: this.site.now() } };
    for (const mail of await this.site.store.reader.mail.findMany({ where }))
      if (standing.has(keyOf(mail)) && !signal?.aborted) await this.send(mail);
  }

  private async wanted() {
    const context = this.site.runner.context();
    const { db, now } = context;
    const tasks = await context.hooks.tasks(context);
    const roles = [...new Set(tasks.flatMap(({ roles = [] }) => roles))];
    const holders = await db.tenure.findMany({ where: { role: { in: roles } } });
    const account = {
      in: [
        ...holders.map(({ accountId }) => accountId),
        ...tasks.flatMap(({ accounts = [] }) => accounts),
      ],
    };
    const reachable = await db.credential.findMany({ where: { account, email: { not: null } } });
    const actors = await Promise.all(
      reachable.map(({ account }) => actorFor(db, account, 'console', now)),
    );
    return actors.flatMap((actor) =>
      actor
        ? tasks
            .filter((task) => isFor(task, actor))
            .map(({ key, label, path }) => ({
              account: actor.id,
              task: key,
              label,
              path,
              sendAfter: now,
            }))
        : [],
    );
  }

  /** Makes the outbox hold the tasks that stand, and gives those. */
  private async fill(): Promise<Set<string>> {
    const { store } = this.site;
    const wanted = await this.wanted();
    const standing = new Set(wanted.map(keyOf));
    const now = this.site.now();
    const changesIn = async (db: Pick<Reader, 'mail'>) => {
      const held = await db.mail.findMany();
      const known = new Set(held.map(keyOf));
      const done = held.filter((mail) => !standing.has(keyOf(mail)));
      return {
        added: wanted.filter((mail) => !known.has(keyOf(mail)) && known.add(keyOf(mail))),
        flipped: held.filter((mail) => standing.has(keyOf(mail)) !== (mail.doneAt === null)),
        forgotten: done.filter(({ doneAt }) => doneAt !== null && now > doneAt + REMEMBER_SECONDS),
      };
    };
    if (Object.values(await changesIn(store.reader)).flat().length === 0) return standing;
    await store.write(async (db) => {
      const { added, flipped, forgotten } = await changesIn(db);
      await db.mail.createMany({ data: added });
      for (const { account, task, doneAt } of flipped) {
        const data = { doneAt: doneAt === null ? now : null };
        await db.mail.updateMany({ where: { account, task }, data });
      }
      for (const { account, task } of forgotten)
        await db.mail.deleteMany({ where: { account, task } });
    });
    return standing;
  }

  private async noteSent(): Promise<void> {
    for (const where of this.unnoted) {
      const data = { sentAt: this.site.now() };
      await this.site.store.write((db) => db.mail.updateMany({ where, data }));
      this.unnoted.delete(where);
    }
  }

  private async send({ account, task, attempts, path, ...mail }: Mail): Promise<void> {
    const { site } = this;
    const wait = Math.min(FIRST_RETRY_SECONDS * 2 ** attempts, LAST_RETRY_SECONDS);
    const claim = {
      where: { account, task, attempts },
      data: { attempts: attempts + 1, sendAfter: site.now() + wait },
    };
    if ((await site.store.write((db) => db.mail.updateMany(claim))).count === 0) return;

    const { email } = (await site.store.reader.credential.findUnique({ where: { account } })) ?? {};
    if (!email) return;
    const { name, url, titles } = await site.ask('settings.get', {});
    const label = retitled(mail.label, titles);
    try {
      await this.mail(email, `${name}: ${label}`, `${label}.\n\n${url}${path}\n`);
    } catch (error) {
      return logFault('sending mail', error);
    }
    this.unnoted.add({ account, task });
    await this.noteSent();
  }
}
