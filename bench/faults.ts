import { Command } from 'commander';
import { counted } from '@/lib/words';
import { checksCanFail } from './faults/controls';
import { hardDocuments } from './faults/documents';
import { fullUnderAnchor, fullUnderPostgresql, fullUnderSqlite } from './faults/full-disk';
import { tellingErrors } from './faults/logs';
import { answerLost, restarted } from './faults/outages';
import { severalMachines } from './faults/several';
import { clockStepsBack } from './faults/step-back';
import { askedToStop, killed } from './faults/stops';
import { SHAPES } from './faults/texts';
import { CannotRun, Trial } from './faults/trial';

interface Fault {
  name: string;
  /** In the short form, and in the full. */
  rounds: [number, number];
  /** It is timed, so it runs when the others are done. */
  alone?: true;
  run(trial: Trial): Promise<string>;
}

// The longest come first, so that the two at a time end together.
const FAULTS: Fault[] = [
  { name: 'kill-postgresql', rounds: [4, 50], run: (trial) => killed(trial, 'PostgreSQL') },
  { name: 'kill-sqlite', rounds: [4, 50], run: (trial) => killed(trial, 'SQLite') },
  { name: 'several-machines', rounds: [3, 8], run: severalMachines },
  { name: 'restart-postgresql', rounds: [2, 6], run: restarted },
  { name: 'lost-answer', rounds: [2, 6], run: answerLost },
  { name: 'disk-sqlite', rounds: [2, 4], run: fullUnderSqlite },
  { name: 'disk-postgresql', rounds: [1, 4], run: fullUnderPostgresql },
  { name: 'disk-anchor', rounds: [1, 2], run: fullUnderAnchor },
  { name: 'clock', rounds: [1, 4], run: (trial) => clockStepsBack(trial, 'SQLite') },
  { name: 'stop-sqlite', rounds: [2, 2], run: (trial) => askedToStop(trial, 'SQLite') },
  { name: 'stop-postgresql', rounds: [1, 2], run: (trial) => askedToStop(trial, 'PostgreSQL') },
  { name: 'logs', rounds: [1, 1], run: tellingErrors },
  { name: 'control', rounds: [1, 1], run: checksCanFail },
  { name: 'documents', rounds: [1, SHAPES.length], alone: true, run: hardDocuments },
];
const MOST_FINDINGS = 6;

const program = new Command('npm run faults --')
  .description('Breaks servers of its own on purpose, and checks what is left.')
  .argument('[faults...]', `how the names begin: ${FAULTS.map(({ name }) => name).join(', ')}`)
  .option('--short', 'fewer rounds')
  .option('--seed <seed>', 'picks the commands and the moments', '1')
  .option('--rounds <rounds>', 'so many rounds of each', Number)
  .parse();
const { short, seed, rounds } = program.opts<{ short?: true; seed: string; rounds?: number }>();
const usage = (problem: string) => program.error(problem, { exitCode: 2 });
if (rounds !== undefined && !(Number.isInteger(rounds) && rounds > 0))
  usage('--rounds takes a whole number from 1.');
for (const start of program.args)
  if (!FAULTS.some(({ name }) => name.startsWith(start))) usage(`No fault is called ${start}.`);

const secondsSince = (start: number) => `${Math.round((performance.now() - start) / 1000)} s`;

async function attempt(fault: Fault): Promise<'passed' | 'FAILED' | 'NOT RUN'> {
  const trial = new Trial(`${seed} ${fault.name}`, rounds ?? fault.rounds[short ? 0 : 1]);
  const start = performance.now();
  let summary = '';
  try {
    summary = await fault.run(trial);
  } catch (error) {
    if (error instanceof CannotRun) {
      console.log(`NOT RUN ${fault.name}: ${error.message}`);
      return 'NOT RUN';
    }
    summary = String(error);
    trial.findings.add('It did not come to its end.');
  } finally {
    trial.end();
  }
  const findings = [...trial.findings];
  const verdict = findings.length > 0 ? 'FAILED' : 'passed';
  const size = `${counted(trial.rounds, 'round')}, ${secondsSince(start)}`;
  console.log(`${verdict.padEnd(7)} ${fault.name} (${size}): ${summary}`);
  for (const finding of findings.slice(0, MOST_FINDINGS)) console.log(`          ${finding}`);
  if (findings.length > MOST_FINDINGS)
    console.log(`          and ${findings.length - MOST_FINDINGS} more`);
  if (verdict === 'FAILED')
    for (const line of trial.logs.flatMap((log) => log.slice(-3)))
      console.log(`          log: ${line.slice(0, 300)}`);
  return verdict;
}

console.log(`Seed ${seed}, Node ${process.versions.node}`);
const chosen = FAULTS.filter(
  ({ name }) => program.args.length === 0 || program.args.some((start) => name.startsWith(start)),
);
const waiting = chosen.filter(({ alone }) => !alone);
const verdicts: string[] = [];
async function work(): Promise<void> {
  for (let fault; (fault = waiting.shift());) verdicts.push(await attempt(fault));
}
await Promise.all([work(), work()]);
for (const fault of chosen) if (fault.alone) verdicts.push(await attempt(fault));

const count = (verdict: string) => verdicts.filter((other) => other === verdict).length;
const [passed, failed, notRun] = [count('passed'), count('FAILED'), count('NOT RUN')];
console.log(`\n${passed} passed, ${failed} failed, ${notRun} not run, in ${secondsSince(0)}.`);
process.exit(failed > 0 ? 1 : notRun > 0 ? 3 : 0);
