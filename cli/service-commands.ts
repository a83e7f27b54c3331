import type { Command } from 'commander';

export function addServiceCommands(forge: Command): void {
  forge
    .command('reset-password')
    .description('unlock an account and print a one-time link that sets its password')
    .argument('<email>')
    .action(async (email) => (await import('./commands/reset-password')).resetPassword(email));
}
