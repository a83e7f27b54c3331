import { type Command, Option } from 'commander';

export function addFileCommands(forge: Command): void {
  const imports = forge.command('import').description('read keywords, XLIFF or a v5 database');
  imports
    .command('keywords')
    .description('read an export of Ahrefs, Semrush, Keyword Planner or Search Console, as CSV or XLSX')
    .argument('<file>')
    .option('--project <slug>', 'the project to store them in (default: the only one)')
    .option('--dry-run', 'print the rows and store nothing; needs no project')
    .option('--json', 'print one JSON object per row')
    .action(async (file, options) => (await import('./files/import-keywords')).importKeywordFile(file, options));
  imports
    .command('xliff')
    .description('merge a translator’s XLIFF file into the pages that it was exported from')
    .argument('<file>')
    .option('--project <slug>', 'default: the only one')
    .option('--as <name>', 'whose edits these are (default: the file’s name)')
    .option('--json', 'print the result as one JSON object')
    .action(async (file, options) => (await import('./files/import-xliff')).importXliffFile(file, options));
  imports
    .command('v5')
    .description('carry over the projects, texts and providers of a v5 database')
    .argument('<file>')
    .option('--mapping <file>', 'JSON with the queries that suit your database')
    .option('--files <folder>', 'where the pages’ files are (default: beside the database)')
    .option('--dry-run', 'check and report, and store nothing')
    .option('--json', 'print the report as one JSON object')
    .action(async (file, options) => (await import('./files/import-v5')).importV5File(file, options));

  const exports = forge.command('export').description('write Markdown, CSV or XLIFF');
  exports
    .command('markdown')
    .description('write the approved texts as a Hugo site')
    .requiredOption('--out <folder>', 'a new or empty folder')
    .option('--project <slug>', 'default: the only one')
    .action(async (options) => (await import('./files/export')).exportMarkdownFolder(options));
  exports
    .command('csv')
    .description('print a table as CSV')
    .addOption(new Option('--table <name>').choices(['articles', 'keywords']).default('articles'))
    .option('--project <slug>', 'default: the only one')
    .action(async (options) => (await import('./files/export')).printCsv(options));
  exports
    .command('xliff')
    .description('write one language’s translations for a translator')
    .requiredOption('--language <code>')
    .requiredOption('--out <file>', 'a new file')
    .addOption(new Option('--format <version>').choices(['1.2', '2.0']).default('1.2'))
    .option('--unapproved', 'only pages that are not approved')
    .option('--project <slug>', 'default: the only one')
    .action(async (options) => (await import('./files/export')).exportXliffFiles(options));
}
