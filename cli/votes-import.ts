import type { Command } from 'commander';

export function addVotesImport(program: Command): void {
  program.command('votes');
}
