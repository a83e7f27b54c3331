import { hasMoreThan, withoutStrings } from '@/domain/count-parts';
import { UserError } from '@/domain/errors';
import { parseJson } from '@/domain/parse-json';
import { type IncomingDocument, incomingDocumentSchema } from './document';

/** A document has two: itself, and its labels. */
const MOST_OBJECTS = 1_000_000;

function parseDocument(value: unknown, place: string): IncomingDocument {
  if (value === undefined) throw new UserError(`${place} is not JSON; give one JSON object a line, or an array.`);
  const parsed = incomingDocumentSchema.safeParse(value);
  if (!parsed.success) throw new UserError(`${place}: ${parsed.error.issues[0]!.message}`);
  return parsed.data;
}

/** Reads one document, a JSON array of them, or JSON Lines. One fault refuses them all. */
export function parseDocuments(text: string, name: string): IncomingDocument[] {
  if (hasMoreThan(withoutStrings(text), MOST_OBJECTS, /[[{]/g)) {
    throw new UserError(`${name} has more than 1,000,000 objects and lists; split it into several parts.`);
  }
  const whole = parseJson(text);
  if (whole !== undefined)
    return [whole].flat().map((value, at) => parseDocument(value, `${name}, document ${at + 1}`));
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (line.trim() ? parseDocument(parseJson(line), `${name}, line ${at + 1}`) : []));
}
