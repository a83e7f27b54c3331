import { isMap, isScalar, parseDocument } from 'yaml';

const TOML_VALUE = /"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\[[^\]]*\]|[^\s#]+/.source;

interface Place {
  start: number;
  valueStart: number;
  end: number;
}

function placeInYaml(header: string, name: string): Place | undefined {
  const { contents } = parseDocument(header, { schema: 'failsafe' });
  const pair = isMap(contents)
    ? contents.items.find(({ key }) => isScalar(key) && String(key.value).toLowerCase() === name)
    : undefined;
  if (!pair?.value) return undefined;
  const [valueStart, end] = pair.value.range;
  return { start: pair.key.range[0], valueStart, end: valueStart + header.slice(valueStart, end).trimEnd().length };
}

function placeInToml(header: string, name: string): Place | undefined {
  const top = header.split(/^\[/m, 1)[0]!;
  const match = new RegExp(`^([ \\t]*${name}[ \\t]*=[ \\t]*)(?:${TOML_VALUE})`, 'im').exec(top);
  if (!match) return undefined;
  return { start: match.index, valueStart: match.index + match[1]!.length, end: match.index + match[0].length };
}

/** Sets one field of the lines of front matter, or takes it out. Every other byte stays. */
export function setField(header: string, isToml: boolean, name: string, value: string | undefined): string {
  const place = (isToml ? placeInToml : placeInYaml)(header, name);
  if (value === undefined) {
    return place ? header.slice(0, place.start) + header.slice(place.end).replace(/^.*\n/, '') : header;
  }
  // A JSON string is valid in both.
  const quoted = JSON.stringify(value);
  if (!place) return isToml ? `${name} = ${quoted}\n${header}` : `${header}${name}: ${quoted}\n`;
  return header.slice(0, place.valueStart).replace(/:$/, ': ') + quoted + header.slice(place.end);
}
