import { createTransport } from 'nodemailer';
import { actorFor } from '../accounts/actor';
import { logFault } from '../logger';
import type { Site } from '../site/site';
import { isFor } from '../site/subject';
import type { Mail } from '../store/generated/sqlite/client';

/** Longer than a send can take, so that no other instance picks up a mail that is on its way. */
const FIRST_RETRY_SECONDS = 300;
const LAST_RETRY_SECONDS = 6 * 3600;
const TIMEOUT_MS = 30_000;

const keyOf = ({ account, task }: Pick<Mail, 'account' | 'task'>) => `${account} ${task}`;

/**
 * Mails each person once for each task that waits for them. Tasks are worked out from the record,
 * and what has been sent is in the database, so a restart loses nothing.
 */
export class Outbox {
  private readonly transport;

  constructor(
    private readonly site: Site,
    private readonly smtp: { url: string; from: string },
  ) {
    this.transport = createTransport({
      url: smtp.url,
      connectionTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
  }

  async sweep(): Promise<void> {
    await this.fill();
    const where = { sentAt: null, sendAfter: { lte: this.site.now() } };
    for (const mail of await this.site.store.reader.mail.findMany({ where })) await this.send(mail);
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

  /** Makes the outbox hold the tasks that stand: one that was done meanwhile is not mailed. */
  private async fill(): Promise<void> {
    const { store } = this.site;
    const before = (await store.head()).size;
    const wanted = new Map((await this.wanted()).map((mail) => [keyOf(mail), mail]));
    const held = (await store.reader.mail.findMany()).map(keyOf);
    if (held.length === wanted.size && held.every((key) => wanted.has(key))) return;
    await store.write(async (db, head) => {
      for (const { account, task, sentAt } of await db.mail.findMany()) {
        if (wanted.delete(keyOf({ account, task }))) continue;
        // A task that is newer than this sweep may have been mailed by another instance.
        if (sentAt === null || head.size === before)
          await db.mail.deleteMany({ where: { account, task } });
      }
      await db.mail.createMany({ data: [...wanted.values()] });
    });
  }

  private async send({ account, task, attempts, label, path }: Mail): Promise<void> {
    const { site } = this;
    const wait = Math.min(FIRST_RETRY_SECONDS * 2 ** attempts, LAST_RETRY_SECONDS);
    const claim = {
      where: { account, task, attempts },
      data: { attempts: attempts + 1, sendAfter: site.now() + wait },
    };
    if ((await site.store.write((db) => db.mail.updateMany(claim))).count === 0) return;

    const { email } = (await site.store.reader.credential.findUnique({ where: { account } })) ?? {};
    if (!email) return;
    const { name, url } = await site.ask('settings.get', {});
    try {
      await this.transport.sendMail({
        from: this.smtp.from,
        to: { name: '', address: email },
        subject: `${name}: ${label}`,
        text: `${label}.\n\n${url}${path}\n`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    } catch (error) {
      return logFault('sending mail', error);
    }
    await site.store.write((db) =>
      db.mail.updateMany({ where: { account, task }, data: { sentAt: site.now() } }),
    );
  }
}
