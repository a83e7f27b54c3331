import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { messageOf, UserError } from '@/domain/errors';

export interface FrontMatter {
  /** Keys are in lower case. */
  fields: Record<string, unknown>;
  body: string;
}

/** The YAML parser's time grows with the square of a map's keys. */
const LONGEST_HEADER = 100_000;
const OPENING = /^\s*(---|\+\+\+)[ \t]*\n/;
const FIELD = /^\s*(#.*\n\s*)*["']?[\w.-]+["']?[ \t]*[:=]/;

/** Splits YAML (`---`) or TOML (`+++`) front matter from the text under it. Line ends must be LF. */
export function readFrontMatter(text: string, fileName: string): FrontMatter {
  const opening = OPENING.exec(text);
  if (!opening) return { fields: {}, body: text };
  const isYaml = opening[1] === '---';
  const rest = text.slice(opening[0].length);
  const closing = (isYaml ? /^(?:---|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m).exec(rest);
  const header = rest.slice(0, closing?.index);
  // Three dashes above anything but fields are a horizontal rule.
  if (isYaml && header.trim() !== '' && !FIELD.test(header.slice(0, 2000))) return { fields: {}, body: text };
  if (!closing)
    throw new UserError(`The front matter of ${fileName} never ends; close it with a line of ${opening[1]}.`);
  if (header.length > LONGEST_HEADER) {
    throw new UserError(
      `The front matter of ${fileName} has more than 100,000 characters; move its data to another file.`,
    );
  }
  const pasted = /^([\w.-]+):\u00A0/m.exec(header)?.[1];
  if (pasted)
    throw new UserError(`The front matter of ${fileName} has a no-break space after "${pasted}:"; type a plain one.`);

  let fields: unknown;
  try {
    // Every YAML value is read as text, so that `title: 1.10` stays 1.10.
    fields = isYaml ? parseYaml(header, { schema: 'failsafe', logLevel: 'error' }) : parseToml(header);
  } catch (error) {
    const { line, linePos } = error as { line?: number; linePos?: { line: number }[] };
    const number = (line ?? linePos?.[0]?.line ?? 1) + opening[0].split('\n').length - 1;
    const cause = messageOf(error).split(/ at line \d|\n/, 1)[0];
    throw new UserError(
      `The front matter of ${fileName} is broken at line ${number} (${cause}); put its value in quotes, or mend the line.`,
    );
  }
  if (typeof fields === 'string') {
    throw new UserError(
      `The front matter of ${fileName} holds no fields; write each as "name: value", with a space after the colon.`,
    );
  }
  return {
    fields: Object.fromEntries(Object.entries(fields ?? {}).map(([name, value]) => [name.toLowerCase(), value])),
    body: rest.slice(closing.index + closing[0].length),
  };
}
