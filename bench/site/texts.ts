import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { shippedWords } from '@/domain/site/theme/words';
import type { SeededPage } from '@tests/site/seed';

/** Gives whole numbers below a limit, the same for the same seed. */
function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => Math.floor(((state = (state * 48_271 + 1) % 2_147_483_647) / 2_147_483_647) * below);
}

/** Made-up words in each language's own script, with its letters about as frequent as in the theme's words. */
const VOCABULARIES = new Map(
  DEFAULT_LANGUAGE_CODES.map((language, at) => {
    const random = randomFrom(at + 1);
    const sample = Object.values(shippedWords(language)).join('').replaceAll('{site}', '');
    const letters = sample.match(/\p{Ll}/gu)!;
    const word = (): string => Array.from({ length: 2 + random(8) }, () => letters[random(letters.length)]).join('');
    return [language, Array.from({ length: 5000 }, word)];
  }),
);

/**
 * About 1,200 words: six sections with emphasis, figures, quotation marks, internal and external links, lists, a table
 * and an FAQ. Some articles also hold a quotation, a nested list, code, a footnote or raw HTML.
 */
export function textOf(masterId: number, language: string, ids: readonly number[], version = 0): SeededPage {
  const random = randomFrom(masterId * 7919 + DEFAULT_LANGUAGE_CODES.indexOf(language) * 104_729 + version);
  // An article has one structure in every language.
  const shape = randomFrom(masterId * 15_485_863 + version);
  const vocabulary = VOCABULARIES.get(language)!;
  const words = (count: number): string =>
    Array.from({ length: count }, () => vocabulary[random(1 + random(1 + random(vocabulary.length)))]).join(' ');
  const phrase = (count: number): string => words(count).replace(/^./u, (letter) => letter.toUpperCase());
  const asides = [
    () => `**${words(3)}**`,
    () => `*${words(2)}*`,
    () => `(${words(3)})`,
    () => `“${words(2)}”`,
    () => `"${words(2)}"`,
    () => `${words(1)}: ${10 + shape(90)}% ${words(1)}`,
    () => `${words(1)}'${words(1)} – €${shape(900)}`,
    () => `${words(1)}-${words(1)} & ${words(1)}`,
  ];
  const sentence = (middle = shape(2) ? asides[shape(asides.length)]!() : words(3)): string =>
    `${phrase(5)}, ${words(2)} ${middle} ${words(4)}.`;
  const paragraph = (middle?: string): string => `${sentence()} ${sentence(middle)} ${sentence()}`;
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => line(at)).join('\n');
  const link = (at: number): string =>
    `[${words(3)}](${at < 4 ? `ID_${ids[shape(ids.length)]}` : `https://example.com/reports/${shape(1000)}?page=2`})`;

  const figures = [
    () => lines(4, () => `- **${phrase(2)}:** ${words(6)}`),
    () => lines(4, (at) => `${at + 1}. ${phrase(8)}.`),
    () =>
      `| ${phrase(1)} | ${phrase(2)} | ${phrase(1)} |\n| --- | --- | ---: |\n` +
      lines(5, () => `| ${phrase(2)} | ${words(3)} | ${shape(100)} kWh |`),
  ];
  const sections = Array.from({ length: 6 }, (_, at) => [
    `## ${phrase(4)}`,
    paragraph(),
    paragraph(link(at)),
    at === 2 ? figures[2]!() : figures[at % 2]!(),
    paragraph(),
  ]);
  const rarities: [oneIn: number, blocks: () => string[]][] = [
    [3, () => [`> ${sentence()}`]],
    [5, () => [lines(2, () => `- ${phrase(4)}\n  - ${words(5)}\n  - ${words(5)}`)]],
    [10, () => [sentence('`max_flow`'), '```ini\nmax_flow = 55\n```']],
    [20, () => [`${sentence()}[^1]`, `[^1]: ${sentence('https://example.com/notes')}`]],
    [30, () => [sentence('CO<sub>2</sub>')]],
  ];
  const faq = [`## ${phrase(2)}`, ...[1, 2, 3].flatMap(() => [`### ${phrase(6)}?`, `${sentence()} ${sentence()}`])];
  const rare = rarities.flatMap(([oneIn, blocks]) => (shape(oneIn) === 0 ? blocks() : []));
  const body = [paragraph(), ...sections.flat(), ...rare, ...faq].join('\n\n');
  return { masterId, language, title: phrase(7), description: `${phrase(22)}.`, body };
}
