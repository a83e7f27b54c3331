import { copyOf } from '@/domain/copy-of';
import { lowerCodeAt, type Word } from '../reading/read-words';

/** Forms by their letters, for finding the longest one that a word begins with. */
export interface Stems<Meaning> {
  meanings: Meaning[];
  next: Map<number, Stems<Meaning>>;
}

/** Reads a lexicon row such as `2 two both; 3 three` into each label with each of its forms. */
export function entriesOf(row: string): [label: string, form: string][] {
  return row.split(';').flatMap((entry) => {
    const [label, ...forms] = entry.trim().split(/\s+/);
    return forms.map((form): [string, string] => [label!, form]);
  });
}

export function indexStems<Meaning>(entries: Iterable<readonly [form: string, meaning: Meaning]>): Stems<Meaning> {
  const root: Stems<Meaning> = { meanings: [], next: new Map() };
  for (const [form, meaning] of entries) {
    let node = root;
    for (let at = 0; at < form.length; at++) {
      const letter = form.charCodeAt(at);
      if (!node.next.has(letter)) node.next.set(letter, { meanings: [], next: new Map() });
      node = node.next.get(letter)!;
    }
    node.meanings.push(meaning);
  }
  return root;
}

/** The longest form that stands in `word` at `from`: its meanings, and where it ends. */
export function longestStem<Meaning>(
  stems: Stems<Meaning>,
  word: string,
  from = 0,
): { meanings: Meaning[]; end: number } | undefined {
  let found;
  let node: Stems<Meaning> | undefined = stems;
  for (let end = from; node && end < word.length;) {
    node = node.next.get(word.charCodeAt(end++));
    if (node?.meanings.length) found = { meanings: node.meanings, end };
  }
  return found;
}

/** Every form that stands in `word` at `from`, shortest first. */
export function stemsAt<Meaning>(
  stems: Stems<Meaning>,
  word: string,
  from: number,
): { length: number; meanings: Meaning[] }[] {
  const found = [];
  let node = stems.next.get(word.charCodeAt(from));
  for (let length = 1; node; length++) {
    if (node.meanings.length > 0) found.push({ length, meanings: node.meanings });
    node = from + length < word.length ? node.next.get(word.charCodeAt(from + length)) : undefined;
  }
  return found;
}

/** Without accents, which inflection moves about. */
export function folded(word: string): string {
  if (!/[^ -~]/.test(word)) return word;
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036F]/g, '')
    .replaceAll('ς', 'σ');
}

/** Rules most words out without copying them. Irish changes the start of a word, so there it rules out none. */
export function mayHaveStem(stems: Stems<unknown>, prose: string, { start, end }: Word, language: string): boolean {
  let node: Stems<unknown> | undefined = stems;
  for (let at = start; node && at < end; at++) {
    node = node.next.get(lowerCodeAt(prose, at));
    // One letter is a form only as a whole word.
    if (node?.meanings.length && (at > start || end === at + 1)) return true;
  }
  return language === 'ga';
}

/** A word in lower case, without the letters that Irish puts before and after its first. */
export function plainForm(word: string, language: string): string {
  const lower = word.toLowerCase();
  if (language !== 'ga') return lower;
  return lower
    .replace(/^(?:bh(?=f)|m(?=b)|g(?=c)|n(?=[dg])|b(?=p)|d(?=t)|t(?=s)|h(?=[aeiouáéíóú]))/, '')
    .replace(/^([bcdfgmpst])h/, '$1');
}

/** Builds a language's table when it is first needed. */
export function byLanguage<Table>(build: (language: string) => Table): (language: string) => Table {
  const tables = new Map<string, Table>();
  return (language) => {
    if (!tables.has(language)) tables.set(language, build(language));
    return tables.get(language)!;
  };
}

const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 40;

/** Remembers what a word means in each language. The same few come again and again. */
export function remembered<Meaning>(
  read: (word: string, language: string) => Meaning,
): (word: string, language: string) => Meaning {
  const knownIn = byLanguage(() => new Map<string, { meaning: Meaning }>());
  return (word, language) => {
    if (word.length > LONGEST_REMEMBERED) return read(word, language);
    const known = knownIn(language);
    let entry = known.get(word);
    if (!entry) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      const own = copyOf(word);
      known.set(own, (entry = { meaning: read(own, language) }));
    }
    return entry.meaning;
  };
}
