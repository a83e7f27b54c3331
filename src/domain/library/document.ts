import { z } from 'zod';
import { webAddress } from '@/domain/sources/address';
import { parseDate } from '@/domain/sources/parse-date';

export const MAX_BODY_LENGTH = 500_000;

/** A text as a crawl or a collector hands it in. */
export interface IncomingDocument {
  url: string;
  /** Stands in for the normalized address where that does not tell it from others. */
  key?: string | null;
  title: string;
  text: string;
  /** ISO 8601. */
  publishedAt?: string | null;
  author?: string | null;
  language?: string | null;
  /** The source's own categories and tags. */
  labels?: string[];
}

const required = (name: string): { error: string } => ({ error: `Give “${name}” as text.` });

/** One line of `forge crawl`'s output, and one document sent by a collector. */
export const incomingDocumentSchema = z.object(
  {
    url: webAddress,
    key: z.string().max(1000).nullish(),
    title: z
      .string(required('title'))
      .nullish()
      .transform((title) => title ?? ''),
    text: z
      .string(required('text'))
      .trim()
      .min(1, 'The text is empty; leave the document out.')
      .max(MAX_BODY_LENGTH, 'The text has more than 500,000 characters; shorten it.'),
    publishedAt: z
      .string(required('publishedAt'))
      .nullish()
      .transform((written, context) => {
        const date = written ? parseDate(written) : null;
        if (date === undefined)
          context.addIssue('“publishedAt” is not a clear date; write it as 2026-05-31T09:30:00Z.');
        return date;
      }),
    author: z.string(required('author')).nullish(),
    language: z.string(required('language')).nullish(),
    // An array schema would report each item that is no text, and there may be millions.
    labels: z
      .custom<string[]>(
        (labels) => Array.isArray(labels) && labels.every((label) => typeof label === 'string'),
        'Give “labels” as a list of texts.',
      )
      .nullish()
      .transform((labels) => labels ?? []),
  },
  'Give each document as a JSON object with “url”, “title” and “text”.',
) satisfies z.ZodType<IncomingDocument>;

/** Paragraphs with one empty line between them, and nothing invisible. Joiners stay, since some scripts need them. */
export function cleanText(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff\p{Cs}]/gu, '')
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?:[^\S\n]|[^\P{Cc}\n])+/gu, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Cleaned text on one line, cut to a length. */
export function cleanLine(text: string, length = 300): string {
  return cleanText(cleanText(text).replace(/\n+/g, ' ').slice(0, length));
}
