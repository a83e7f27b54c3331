import { atBlock, replacing, type Seed } from './seeding';

const TABLE = '| A | B |\n| - | - |\n| x | y |\n| z | w |';
const CODE = '```sh\nnpm install\n\nnpm test -- --watch\n```';

/** The guides have no table and no code block, so one is added to both sides and then spoilt in the translation. */
function spoiling(block: string, spoilt: string): Seed {
  return ({ source, target }) => Boolean(source.blocks.push([block]) && target.blocks.push([spoilt]));
}

export const MARKUP_FAULTS: Record<string, Seed> = {
  'structure: heading level': replacing('target', /^##/, () => '###'),
  'structure: heading made text': replacing('target', /^#+ /, () => ''),
  'structure: heading dropped': atBlock(/^#/, (blocks, at) => blocks.splice(at, 1)),
  'structure: list item dropped': replacing('target', /\n[*-] .*/, () => ''),
  'structure: list item added': replacing('target', /^[*-] .*/, (item) => `${item}\n${item.slice(0, 20)}`),
  'structure: table row dropped': spoiling(TABLE, TABLE.replace(/\n.*$/, '')),
  'structure: table cell dropped': spoiling(TABLE, TABLE.replace('| y ', '')),
  'links: address changed': replacing('target', /(?<=\]\([^)]*)[a-z](?=[^a-z)]*\))/, (letter) =>
    letter === 'q' ? 'z' : 'q',
  ),
  'links: link dropped': replacing('target', /(?<!!)\[[^\]]+\]\([^)]+\)/, (link) => link.slice(1, link.indexOf(']'))),
  'links: brackets broken': replacing('target', /\]\(/, () => '] ('),
  'links: image dropped': atBlock(/^!\[/, (blocks, at) => blocks.splice(at, 1)),
  'links: tag dropped': replacing('target', /<\/p>/, () => ''),
  'links: inline code changed': spoiling('`git push` `git pull`', '`git push` `git pul`'),
  'links: code changed': spoiling(CODE, CODE.replace('\n\n', '\n')),
  'links: placeholder changed': spoiling('{{ site.name }} {count}', '{{ site.name }} {anzahl}'),
};
