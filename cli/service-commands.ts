import type { Command } from 'commander';

export function addServiceCommands(forge: Command): void {
  forge
    .command('doctor')
    .description('check the settings, disk, database and providers, and say what to do; it changes nothing')
    .option('--offline', 'do not ask the providers, which costs a few dozen tokens for each key')
    .option('--json', 'print one JSON object per finding')
    .action(async (options) => (await import('./commands/doctor')).doctor(options));

  forge
    .command('backup')
    .description('write all of Forge’s data to one new file, while it runs')
    .argument('<file>')
    .action(async (file) => (await import('./commands/backup')).backup(file));

  forge
    .command('restore')
    .description('rebuild an empty database from a backup')
    .argument('<file>')
    .option('--replace', 'drop all that the database holds first')
    .action(async (file, options) => (await import('./commands/backup')).restore(file, options));

  forge
    .command('reset-password')
    .description('unlock an account and print a one-time link that sets its password')
    .argument('<email>')
    .action(async (email) => (await import('./commands/reset-password')).resetPassword(email));
}
