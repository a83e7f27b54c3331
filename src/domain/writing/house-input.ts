import { z } from 'zod';
import { oneLine } from '@/domain/document/plain-text';
import { storableText } from '@/domain/storable-text';

const MOST_PHRASES = 300;
const LONGEST_PHRASE = 100;

/** A prompt as an editor typed it. */
export const instructionsSchema = z
  .string()
  .max(20_000, 'Keep the prompt under 20,000 characters; it is sent with every request.')
  .transform((text) => storableText(text).replace(/\r\n?/g, '\n').trim())
  .pipe(z.string().min(1, 'The prompt is empty; write one, or restore the default.'));

/** One phrase a line; repeats are dropped. */
export const bannedPhrasesSchema = z
  .string()
  .max(100_000, 'The list is too long; keep the phrases that matter most.')
  .transform((text) => {
    const phrases = text
      .split(/[\r\n]/)
      .map(oneLine)
      .filter(Boolean);
    return [...new Map(phrases.map((phrase) => [phrase.toLowerCase(), phrase])).values()];
  })
  .pipe(
    z
      .array(
        z
          .string()
          .max(LONGEST_PHRASE, `A phrase is longer than ${LONGEST_PHRASE} characters; put each on its own line.`),
      )
      .max(MOST_PHRASES, `There are more than ${MOST_PHRASES} phrases; keep those that matter most.`),
  );
