import { Command, CommanderError } from 'commander';
import { refusalOf } from '@/lib/refusal';
import { causeOf, codeOf } from '@/server/causes';
import { addAudit } from './audit';
import { addBackup } from './backup';
import { addCheck } from './check';
import { addInit } from './init';
import { addInvite } from './invite';
import { addKey } from './key';
import { addMirror } from './mirror';
import { addRegister } from './register';
import { addRestore } from './restore';
import { addRotateKey } from './rotate-key';
import { addSecondFactor } from './second-factor';
import { addServe } from './serve';
import { addStart } from './start';
import { addToken } from './token';
import { addVerify } from './verify';
import { addVotesImport } from './votes-import';

// Each command loads the server only when it runs, so that the others start at once.
const commands = [
  addInit,
  addServe,
  addStart,
  addInvite,
  addToken,
  addSecondFactor,
  addKey,
  addRotateKey,
  addAudit,
  addBackup,
  addRestore,
  addMirror,
  addCheck,
  addRegister,
  addVotesImport,
  addVerify,
];

const program = new Command('onrecord')
  .description('The public, checkable record of a council and its constitution.')
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
for (const add of commands) add(program);

// A reader that has seen enough, such as `head`, must not cut a command's work short.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const refusal = refusalOf(error);
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (refusal) {
    const fields = refusal.fields.filter(({ message }) => message !== refusal.reason);
    console.error(
      [
        refusal.reason,
        ...fields.map(({ path, message }) => `  ${path}: ${message}`),
        refusal.next,
      ].join('\n'),
    );
    process.exitCode = 1;
  } else if (error instanceof Error && 'syscall' in error) {
    console.error(error.message);
    process.exitCode = 1;
  } else if (causeOf(error)) {
    console.error(`${causeOf(error)} (${codeOf(error)})`);
    process.exitCode = 1;
  } else throw error;
}
