import { parseJson } from '@/domain/parse-json';

export type Unwrapped =
  | { kind: 'json'; json: unknown }
  /** Nothing but white space or reasoning. */
  | { kind: 'empty' }
  | { kind: 'refusal'; text: string }
  | { kind: 'not_json' };

const THINKING_STARTS = /^<(think|thinking|reasoning)>/i;
const THINKING_ENDS = /<\/(?:think|thinking|reasoning)>/i;
const REFUSAL =
  /^(?:I['’]m sorry|I am sorry|Sorry|I apologi[sz]e|I can(?:['’]t|not)|I['’]m (?:unable|not able)|As an AI)/i;
const MOST_STARTS = 8;

/** Takes the JSON out of a reply: reasoning, a code fence and talk around it are dropped, and its strings are untouched. */
export function unwrapReply(reply: string): Unwrapped {
  const text = reply.trim();
  const whole = parse(text);
  if (whole) return whole;

  const answer = withoutThinking(text).trim();
  if (answer === '') return { kind: 'empty' };
  const found = findObject(answer);
  if (found) return found;
  return REFUSAL.test(answer) ? { kind: 'refusal', text: answer } : { kind: 'not_json' };
}

function withoutThinking(text: string): string {
  const end = THINKING_ENDS.exec(text);
  if (THINKING_STARTS.test(text)) return end ? text.slice(end.index + end[0].length) : '';
  if (!end) return text;
  // Some chat templates open the block themselves, so only its end arrives. In JSON, a tag is never followed by a real
  // line break.
  const rest = text.slice(end.index + end[0].length);
  return /^(?:\s*$|[ \t]*[\r\n]|\s*\{\s*")/.test(rest) ? rest : text;
}

/** The talk may have braces of its own, so a few starts are tried. */
function findObject(text: string): Unwrapped | undefined {
  const starts = /\{\s*["}]/g;
  let longest: { length: number; found: Unwrapped } | undefined;
  for (let tries = 0, start = starts.exec(text); start && tries < MOST_STARTS; tries++, start = starts.exec(text)) {
    const end = endOfObject(text, start.index);
    // What lies inside an object that never closes is a fragment, not an answer.
    if (end === undefined) return undefined;
    const length = end - start.index;
    const found = parse(text.slice(start.index, end));
    if (found && length > (longest?.length ?? 0)) longest = { length, found };
    starts.lastIndex = end;
  }
  return longest?.found;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth += 1;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}

function parse(text: string): Unwrapped | undefined {
  const json = parseJson(text);
  return json === undefined ? undefined : { kind: 'json', json };
}
