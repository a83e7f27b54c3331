import { Command } from 'commander';
import { isUserError } from '@/domain/errors';
import { addFileCommands } from './file-commands';
import { addServiceCommands } from './service-commands';
import { addSourceCommands } from './source-commands';

// Libraries' notices to each other are nothing that a user can act on.
process.noDeprecation = true;

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Each command is loaded when it is called, so that the small ones start quickly.
const forge = new Command('forge')
  .description('Plan, draft, review and publish a site in 24 languages.')
  .showHelpAfterError('Add --help to see the options.');

forge
  .command('start')
  .description('run the database, the console and a worker')
  .option('--port <number>', 'the console’s port (default: PORT, or 3000)')
  .option('--host <address>', 'the address to listen on (default: FORGE_HOST, or 127.0.0.1)')
  .action(async (options) => (await import('./commands/start')).start(options));

forge
  .command('worker')
  .description('run one more worker')
  .action(async () => (await import('./commands/worker')).worker());

forge
  .command('run')
  .description('run the whole pipeline without a browser; run it again to resume, or to redo what changed')
  .option('--topic <text>', 'plan and write articles on this topic')
  .option('--articles <number>', 'how many articles to write on the topic (default: 3)')
  .option('--from <folder>', 'publish this folder of Markdown')
  .requiredOption('--out <folder>', 'where the site is copied to')
  .option('--languages <codes>', 'such as en,fr; the first is the source (default: the 24 EU languages)')
  .option('--base-url <url>', 'the address that the site will have (default: the local preview)')
  .option('--project <slug>', 'the project to make or continue (default: named after the topic or folder)')
  .option('--demo', 'use the demo model, which writes placeholder text and needs no key')
  .option('--budget <dollars>', 'set the project’s daily and monthly budget')
  .option('--budget-tokens <number>', 'the same in tokens, for a model whose price is unknown')
  .option('--yes', 'accept the estimate without being asked')
  .option('--json', 'print the result as one JSON object')
  .action(async (options) => (await import('./commands/run')).run(options));

forge
  .command('check')
  .description('run QA on a content folder, with no database')
  .argument('<folder>')
  .option('--source <code>', 'the language that the others are translated from (default: en)')
  .option('--glossary <file>', 'a glossary as CSV')
  .option('--json', 'print one JSON object per file')
  .action(async (folder, options) => (await import('./commands/check')).check(folder, options));

forge
  .command('demo-model')
  .description('serve the demo model as an OpenAI-compatible server on loopback')
  .requiredOption('--port <number>')
  .option('--delay <milliseconds>', 'wait this long before each reply')
  .option('--fail <share>', 'answer this share of requests, from 0 to 1, with a server error')
  .action(async (options) => (await import('./commands/demo-model')).demoModel(options));

addSourceCommands(forge);
addFileCommands(forge);
addServiceCommands(forge);

try {
  await forge.parseAsync();
} catch (error) {
  console.error(isUserError(error) ? error.message : error);
  process.exitCode = 1;
}
