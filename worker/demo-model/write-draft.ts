import { between, seeded } from '@/domain/writing/seeded';
import { BYTES_PER_TOKEN, expansion, tokensForWords } from '@/domain/writing/tokens';
import type { WireReplies, WireRequests } from '@/domain/writing/wire';
import { createProse } from './prose';
import { codeOf } from './write-blocks';

const FAQ_BYTES = 230;

/** An article of the length asked for, with sections, a list, a table, the links and sources offered and its FAQ. */
export function writeDraft(request: WireRequests['source_content']): WireReplies['source_content'] {
  const language = codeOf(request.market.language);
  const prose = createProse(language);
  const random = seeded([request.title, ...request.section, request.voice, request.feedback].join('\n'));
  const scale = expansion('en', language);
  const links = Object.keys(request.links).slice(0, 3);
  const uncited = request.sources?.map(({ id }) => id) ?? [];
  const citation = (): string => (uncited.length > 0 ? ` [${uncited.splice(0, 2).join(', ')}]` : '');

  const text = (least: number, most = least): string => prose.text(random, between(random, least, most) * scale);
  const sentences = (least: number, most = least): string => text(least, most) + prose.punctuate('.');
  const paragraph = (): string => {
    const link = links.shift();
    return sentences(260, 440) + (link ? ` [${text(45)}](${link})${prose.punctuate('.')}` : '') + citation();
  };
  const rows = (count: number, row: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => row(at + 1)).join('\n');
  // A draft that has sources makes up no figure.
  const figure = (): string | number => (request.sources ? text(9) : between(random, 12, 96));
  const features = [
    () => rows(between(random, 3, 5), (at) => `${at}. ${sentences(60, 100)}`),
    () =>
      `| ${text(22)} | ${text(22)} | ${text(9)} |\n| --- | --- | --- |\n` +
      rows(3, () => `| ${text(22)} | ${text(45)} | ${figure()} |`),
    () => rows(between(random, 3, 4), () => `- **${text(22)}**${prose.punctuate(':')} ${sentences(60, 90)}`),
  ];

  const blocks = [sentences(220, 300) + citation()];
  let room = tokensForWords(request.words, language) * BYTES_PER_TOKEN - (260 + request.faq * FAQ_BYTES) * scale;
  const add = (block: string): void => {
    blocks.push(block);
    room -= Buffer.byteLength(block);
  };
  while (room > 300 * scale) {
    add(`## ${text(22, 45)}`);
    add(paragraph());
    if (room > 600 * scale) add(features.shift()?.() ?? paragraph());
    if (room > 200 * scale) add(paragraph());
  }
  if (request.faq > 0) blocks.push(`## ${language === 'en' ? 'Common questions' : text(22)}`);
  for (let count = 0; count < request.faq; count++) {
    blocks.push(`### ${text(45)}${prose.punctuate('?')}`, sentences(150, 200));
  }
  return { description: sentences(115), body: blocks.join('\n\n') };
}
