import { bodyOf, type Document, isStringFile, toMarkdown } from '@/domain/document/document';
import { sha256 } from '@/domain/hash';
import type { Finding } from './report';

/** Two stubs that both say "Coming soon" are no fault. */
const SHORTEST_BODY = 80;

/** What two articles share if they are the same text under any title. Undefined for a body too short to compare. */
export function bodyHash(document: Document, language: string): string | undefined {
  if (isStringFile(document)) return undefined;
  const body = toMarkdown(bodyOf(document));
  if (body.length < SHORTEST_BODY) return undefined;
  return sha256(`${language} ${body.toLowerCase().replace(/[ \n]{2,}|\n/g, ' ')}`);
}

export function twinFinding(otherName: string): Finding {
  const message = `The text is the same as that of another article, “${otherName}”.`;
  return { check: 'duplicates', blockId: null, severity: 'blocking', message };
}
