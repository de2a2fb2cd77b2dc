// Runs in the reader's browser on /verify. scripts/steps.mjs bundles it as /assets/verify.js.
import { Fault, Unreachable } from '@/lib/verify/fault';
import { SpotCheck, type Remembered } from '@/lib/verify/spot-check';
import {
  entryFinding,
  failureFinding,
  fileFinding,
  logFinding,
  MOST_FILE_BYTES,
  type Finding,
} from '@/lib/verify/spot-findings';

// A mirror may stand under a sub-path.
const address = (path: string) => new URL(`..${path}`, import.meta.url).href;
const STORED = `onrecord ${address('/')}`;

const part = <Type extends HTMLElement>(id: string) => document.getElementById(id) as Type;
const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) => Object.assign(document.createElement(tag), properties);

async function get(path: string): Promise<Uint8Array> {
  const response = await fetch(address(path), { cache: 'no-cache' }).catch(() => null);
  if (!response?.ok) throw new Unreachable(`The site could not be reached at ${path}.`);
  return new Uint8Array(await response.arrayBuffer());
}

function show(id: string, { tone, title, text, link }: Finding): HTMLElement {
  const notice = element('div', { className: `notice tone-${tone}` });
  notice.append(element('strong', { className: 'notice-title', textContent: title }), text);
  if (link) notice.append(' ', element('a', { href: address(link.href), textContent: link.label }));
  part(id).replaceChildren(notice);
  return notice;
}

/** Every check starts from a fresh checkpoint, which is remembered only if it extends the last. */
async function openLog() {
  const remembered = JSON.parse(localStorage.getItem(STORED) ?? 'null') as Remembered | null;
  const log = await SpotCheck.open(get, remembered);
  const next: Remembered = { key: log.key, checkpoint: log.checkpoint };
  localStorage.setItem(STORED, JSON.stringify(next));
  return { log, remembered };
}

function offerToForget(notice: HTMLElement): void {
  const stored = localStorage.getItem(STORED);
  if (!stored) return;
  const { key, checkpoint } = JSON.parse(stored) as Remembered;
  const forget = element('button', {
    className: 'secondary',
    textContent: 'Forget it and start again',
  });
  forget.addEventListener('click', () => {
    localStorage.removeItem(STORED);
    void checkLog();
  });
  notice.append(
    element('p', {
      textContent:
        'This browser remembers this key and checkpoint. Copy them: they are your evidence.',
    }),
    element('pre', { className: 'wrapped', textContent: `${key}\n\n${checkpoint}` }),
    forget,
  );
}

async function checkLog(): Promise<void> {
  try {
    const { log, remembered } = await openLog();
    show('log-result', logFinding(log, remembered));
  } catch (error) {
    const notice = show('log-result', failureFinding(error));
    if (error instanceof Fault) offerToForget(notice);
  }
}

async function check(id: string, find: (log: SpotCheck) => Promise<Finding>): Promise<void> {
  part(id).replaceChildren(element('p', { className: 'meta', textContent: 'Checking…' }));
  show(
    id,
    await openLog()
      .then(({ log }) => find(log))
      .catch(failureFinding),
  );
}

const entry = part<HTMLInputElement>('entry');
const chooser = part<HTMLInputElement>('file');
const checkEntry = () => check('entry-result', (log) => entryFinding(log, Number(entry.value)));

async function checkFile(file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size <= MOST_FILE_BYTES)
    return check('file-result', async (log) =>
      fileFinding(log, new Uint8Array(await file.arrayBuffer())),
    );
  const text = 'It is larger than any document or proof can be.';
  show('file-result', { tone: 'warn', title: 'This file is no edition', text });
}

await checkLog();

part('entry-form').addEventListener('submit', (event) => {
  event.preventDefault();
  void checkEntry();
});
chooser.addEventListener('change', () => void checkFile(chooser.files?.[0]));
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  chooser.files = event.dataTransfer.files;
  void checkFile(chooser.files[0]);
});
for (const id of ['entry-form', 'file-form']) part(id).hidden = false;

if (/^#\d{1,15}$/.test(location.hash)) {
  entry.value = location.hash.slice(1);
  await checkEntry();
  part('entry-result').scrollIntoView({ block: 'nearest' });
}
