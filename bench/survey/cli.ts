// The command line. Its commands are read from its own help, so a new one is timed or named.
import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { newId } from '@/server/ids';
import { packagePath } from '@/server/paths';
import { CLI, type Served } from './served';
import { add, type Probes } from './timing';

async function onrecord(folder: string, args: string[]): Promise<string> {
  const env = { ...process.env, ONRECORD_DATA: folder, DATABASE_URL: '' };
  return (await promisify(execFile)(process.execPath, [CLI, ...args], { env })).stdout;
}

/** `serve` and `start` are the time to the first page. */
export async function commandNames(): Promise<string[]> {
  const [, listed = ''] = (await onrecord('', ['--help'])).split('Commands:');
  const names = [...listed.matchAll(/^ {2}([a-z-]+)/gm)].flatMap(([, name]) => name ?? []);
  return names.filter((name) => !['help', 'serve', 'start'].includes(name));
}

export function commandLine({ folder, url, site }: Served, scratch: string): Probes {
  const own = mkdtempSync(path.join(scratch, 'cli-'));
  const [saved, votes] = [path.join(own, 'site.backup'), path.join(own, 'votes.csv')];
  const register = path.join(own, 'register.yaml');
  const fresh = () => path.join(own, newId());
  const document = packagePath('content/example/constitution.mdx');
  function importVotes() {
    writeFileSync(votes, `motion,member,vote\nPoll ${newId()},Alder,yes\n`);
    return onrecord(folder, ['votes', 'import', votes]);
  }
  const runs = {
    init: () => onrecord(fresh(), ['init', '--from', document]),
    check: () => onrecord(folder, ['check', document]),
    invite: () => onrecord(folder, ['invite', 'neighbour']),
    token: () => onrecord(folder, ['token', 'reporter']),
    key: () => onrecord(folder, ['key']),
    'votes import': importVotes,
    'second-factor': () => onrecord(folder, ['second-factor', 'optional']),
    'register init': () => onrecord(folder, ['register', 'init', document, register]),
    'register check': () => onrecord(folder, ['register', 'check', register]),
    audit: () => onrecord(folder, ['audit']),
    backup: () => onrecord(folder, ['backup', saved, '--plaintext']),
    restore: () => onrecord(fresh(), ['restore', saved]),
    mirror: () => onrecord(folder, ['mirror', fresh(), '--trial']),
    verify: () => onrecord(folder, ['verify', url, '--key', site.verifierKey, '--state', fresh()]),
    'rotate-key': () => onrecord(folder, ['rotate-key']),
  };
  const probes: Probes = new Map();
  for (const [name, run] of Object.entries(runs))
    add(probes, `cli ${name}`, { input: '', send: async () => (await run()).length });
  return probes;
}
