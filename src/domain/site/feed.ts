import { articleAddress, feedPath, homeAddress } from './paths';
import type { Card, OutputFile } from './site';
import type { Edition } from './theme/edition';
import { each, xmlText } from './theme/html';

/** Atom, because it can say that a title is text; RSS leaves readers to guess. */
export function feed({ config, code, words }: Edition, cards: readonly Card[]): OutputFile {
  const base = xmlText(config.baseUrl);
  const home = base + homeAddress(code);
  const updated = cards.reduce(
    (latest, card) => (card.modifiedAt > latest ? card.modifiedAt : latest),
    '1970-01-01T00:00:00Z',
  );
  // An entry's id outlives a change of its slug, so that readers do not show it as new.
  const entry = (card: Card): string => `<entry>
<id>${home}#article-${card.masterId}</id>
<title type="text">${xmlText(card.title)}</title>
<link href="${base}${articleAddress(card)}"/>
<published>${card.publishedAt}</published>
<updated>${card.modifiedAt}</updated>
<summary type="text">${xmlText(card.description)}</summary>
</entry>
`;
  const content = `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${code}">
<id>${home}</id>
<title type="text">${xmlText(config.theme.name)}</title>
<subtitle type="text">${xmlText(words.tagline)}</subtitle>
<author><name>${xmlText(config.theme.name)}</name></author>
<link href="${home}"/>
<link rel="self" href="${base}${feedPath(code)}"/>
<updated>${updated}</updated>
${each(cards, entry)}</feed>
`;
  return { path: feedPath(code), role: 'other', content };
}
