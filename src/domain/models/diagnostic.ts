import { oneLine } from '@/domain/document/plain-text';

const LONGEST_DIAGNOSTIC = 240;
/** Local servers take any word for a key, and such a word must not be cut out of articles. */
const SHORTEST_SECRET = 12;
/** Providers echo a key whole, or with its middle starred out. */
const KEY_LIKE = /\b(?:sk-|AIza)[\w*.-]{6,}|[\w-]{0,40}\*{3,}[\w*-]*/g;
const HIDDEN = '[hidden]';

export function withoutSecrets(text: string, secrets: readonly string[], shortest = SHORTEST_SECRET): string {
  return secrets.reduce((rest, secret) => (secret.length < shortest ? rest : rest.replaceAll(secret, HIDDEN)), text);
}

/** A provider's words, made fit to store and show: one short line with no key in it. */
export function diagnostic(text: string, secrets: readonly string[]): string {
  const start = withoutSecrets(text, secrets, 4).slice(0, LONGEST_DIAGNOSTIC * 4);
  const line = oneLine(start.replace(KEY_LIKE, HIDDEN));
  return line.length > LONGEST_DIAGNOSTIC ? `${oneLine(line.slice(0, LONGEST_DIAGNOSTIC))}…` : line;
}
