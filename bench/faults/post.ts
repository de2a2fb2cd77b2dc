import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A mail server on 127.0.0.1 that keeps what it is sent. `arriving` may delay a mail, or refuse it. */
export async function newPost(arriving: () => unknown = () => undefined) {
  const received: { to: string[]; text: string; subject: string }[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      try {
        const mail = await text(stream);
        await arriving();
        const [, subject = ''] = /^Subject: (.*)/m.exec(mail.replaceAll('\r\n ', ' ')) ?? [];
        received.push({ to: envelope.rcptTo.map(({ address }) => address), text: mail, subject });
        done(null);
      } catch (error) {
        done(error as Error);
      }
    },
  });
  const listening = server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  const { port } = listening.address() as AddressInfo;
  return { received, url: `smtp://127.0.0.1:${port}`, close: () => server.close() };
}
