import type { Command } from 'commander';

export function addSourceCommands(forge: Command): void {
  forge
    .command('crawl')
    .description('crawl a site at once and print its documents as JSON Lines; with --project, store what is new')
    .argument('[address]', 'a site, feed or sitemap (default: every source of the project)')
    .option('--project <slug>', 'store into this project’s library; a new address becomes one of its sources')
    .option('--config <file>', 'the source’s configuration as JSON (default: detected)')
    .option('--own', 'the new source is your own site, whose pages become articles')
    .option('--pages <range>', 'only these listing pages, such as 3 or 2-5')
    .option('--since <day>', 'only what was published on or after this day, such as 2026-05-31')
    .option('--until <day>', 'only what was published on or before this day')
    .option('--category <name>', 'only this category of the site')
    .option('--direction <way>', 'newer stops at what is known; older reads the archive before it (default: newer)')
    .option('--delay <seconds>', 'the pause between requests, for an address that is not a source yet (default: 1)')
    .option('--allow-host <host>', 'allow a private host for this run; may be repeated', (host, hosts?: string[]) => [
      ...(hosts ?? []),
      host,
    ])
    .option('--user-agent <text>', 'how the crawler names itself in this run')
    .option('--replay <file>', 'store the JSON Lines of an earlier crawl in the project, with no request')
    .action(async (address, options) => (await import('./commands/crawl')).crawl(address, options));

  forge
    .command('extract')
    .description('read the title, date and text of saved HTML pages, with no database')
    .argument('<files...>')
    .option('--charset <name>', 'for pages that do not declare theirs, such as windows-1252')
    .option('--json', 'print one JSON object per file')
    .action(async (files, options) => (await import('./commands/extract')).extract(files, options));
}
