import { UserError } from '@/domain/errors';
import { type IncomingDocument, incomingDocumentSchema } from './document';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads one document, a JSON array of them, or JSON Lines. One fault refuses them all. */
export function parseDocuments(text: string, name: string): IncomingDocument[] {
  const whole = parseJson(text);
  const items =
    whole === undefined
      ? text
          .split(/\r\n?|\n/)
          .flatMap((line, at) => (line.trim() ? { place: `line ${at + 1}`, value: parseJson(line) } : []))
      : [whole].flat().map((value, at) => ({ place: `document ${at + 1}`, value }));
  return items.map(({ place, value }) => {
    const parsed = incomingDocumentSchema.safeParse(value);
    if (!parsed.success) throw new UserError(`${name}, ${place}: ${parsed.error.issues[0]!.message}`);
    return parsed.data;
  });
}
