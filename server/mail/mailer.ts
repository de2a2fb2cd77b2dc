import { createTransport } from 'nodemailer';

const TIMEOUT_MS = 30_000;

/** Sends plain text, to one address at a time. */
export function mailer({ url, from }: { url: string; from: string }) {
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  return (address: string, subject: string, text: string) =>
    transport.sendMail({
      ...{ from, subject, text },
      to: { name: '', address },
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
}
