import { groupBy } from '@/domain/collections';
import { seeded } from '@/domain/writing/seeded';
import { BYTES_PER_TOKEN, expansion, tokensForWords } from '@/domain/writing/tokens';
import type { WireReplies, WireRequests } from '@/domain/writing/wire';
import { createProse } from './prose';
import { codeOf } from './write-blocks';

/** An issue of the length asked for, with an item for each source. */
export function writeDigest(request: WireRequests['digest']): WireReplies['digest'] {
  const language = codeOf(request.market.language);
  const prose = createProse(language);
  const random = seeded([request.title, request.feedback].join('\n'));
  const scale = expansion('en', language);
  const sentences = (bytes: number): string => prose.text(random, bytes) + prose.punctuate('.');
  const sources = [...groupBy(request.sources, ({ id }) => id.split('.', 1)[0]).values()];
  const room = (tokensForWords(request.words, language) * BYTES_PER_TOKEN - 220 * scale) / sources.length;
  return {
    description: sentences(115 * scale),
    introduction: sentences(220 * scale),
    items: sources.map((passages) => ({
      heading: prose.text(random, 40 * scale),
      text: sentences(room - 40 * scale),
      sources: [passages[0]!.id],
    })),
  };
}
