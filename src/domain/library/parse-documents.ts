import { UserError } from '@/domain/errors';
import { type IncomingDocument, incomingDocumentSchema } from './document';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseDocument(value: unknown, place: string): IncomingDocument {
  if (value === undefined) throw new UserError(`${place} is not JSON; give one JSON object a line, or an array.`);
  const parsed = incomingDocumentSchema.safeParse(value);
  if (!parsed.success) throw new UserError(`${place}: ${parsed.error.issues[0]!.message}`);
  return parsed.data;
}

/** Reads one document, a JSON array of them, or JSON Lines. One fault refuses them all. */
export function parseDocuments(text: string, name: string): IncomingDocument[] {
  const whole = parseJson(text);
  if (whole !== undefined)
    return [whole].flat().map((value, at) => parseDocument(value, `${name}, document ${at + 1}`));
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (line.trim() ? parseDocument(parseJson(line), `${name}, line ${at + 1}`) : []));
}
