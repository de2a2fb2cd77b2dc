import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { serving } from './serving';
import { survey } from './survey/survey';

const PARTS = ['serving', 'pages', 'console', 'queries', 'commands', 'cli', 'documents'];

const program = new Command('npm run bench --')
  .argument('[file]', 'the document for the part `serving`')
  .option('--site <folder>', 'keep the large site here, and use it again if it is there')
  .addOption(new Option('--parts <parts...>', 'run only these').choices(PARTS))
  .option('--only <pattern>', 'time only the rows whose names match this regular expression')
  .option('--whole', 'also what takes minutes on the large site, such as an audit or a backup')
  .parse();
const options = program.opts<{ site?: string; parts?: string[]; only?: string; whole?: true }>();
// These two parts have no rows to choose among.
const unnamed = options.only ? ['serving', 'documents'] : [];
const parts = new Set(options.parts ?? PARTS.filter((part) => !unnamed.includes(part)));

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
const scratch = mkdtempSync(path.join(tmpdir(), 'onrecord-bench-'));
try {
  if (parts.delete('serving')) await serving(path.join(scratch, 'serving'), program.args[0]);
  const only = new RegExp(options.only ?? '');
  const choices = { parts, only, kept: options.site, whole: options.whole ?? false };
  if (parts.size > 0) await survey(scratch, choices, !options.parts && !options.only);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
