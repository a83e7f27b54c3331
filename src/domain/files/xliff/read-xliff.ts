import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import { hasMoreThan } from '@/domain/count-parts';
import { decodeText } from '@/domain/decode-text';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { refuseLargeFile } from '@/domain/files/limits';
import type { Inline } from './units';

export interface ReturnedPage {
  original: string;
  language: string | undefined;
  /** Units whose target is empty are left out. */
  units: { id: string; target: Inline }[];
}

const MOST_TAGS = 1_000_000;

function nameOf({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

function childrenOf(element: XmlElement, ...names: string[]): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement).filter((one) => names.includes(nameOf(one)));
}

function unitsIn(element: XmlElement): XmlElement[] {
  return childrenOf(element, 'body', 'group', 'trans-unit', 'unit').flatMap((child) =>
    nameOf(child).endsWith('unit') ? child : unitsIn(child),
  );
}

function inlineIn(element: XmlElement | undefined): Inline {
  return (element?.children ?? []).flatMap((child): Inline => {
    if (child instanceof XmlText) return [child.text];
    if (!(child instanceof XmlElement)) return [];
    if (['x', 'ph'].includes(nameOf(child))) return [Number(child.attributes.id)];
    // Tracked changes keep what was deleted, and paired codes hold a tool's own formatting.
    const isHidden = /delet/.test(child.attributes.mtype ?? '') || ['bpt', 'ept', 'it'].includes(nameOf(child));
    return isHidden ? [] : inlineIn(child);
  });
}

function isEmpty(inline: Inline): boolean {
  return inline.every((part) => typeof part === 'string' && part.trim() === '');
}

/** A tool may have cut the unit into sentences: as `mrk` elements in 1.2, as segments in 2.0. */
function targetOf(unit: XmlElement, fileName: string): Inline {
  const [whole] = childrenOf(unit, 'target');
  const parts = childrenOf(unit, 'segment', 'ignorable')
    .map((part, at) => {
      const [target] = childrenOf(part, 'target');
      const isSentence = nameOf(part) === 'segment';
      const inline = inlineIn(target ?? (isSentence ? undefined : childrenOf(part, 'source')[0]));
      return { isSentence, inline, order: Number(target?.attributes.order ?? at + 1) };
    })
    .toSorted((a, b) => a.order - b.order);
  const sentences = whole
    ? childrenOf(whole, 'mrk').flatMap((mark) => (mark.attributes.mtype === 'seg' ? [inlineIn(mark)] : []))
    : parts.flatMap(({ isSentence, inline }) => (isSentence ? [inline] : []));
  if (sentences.length > 0 && sentences.every(isEmpty)) return [];
  if (sentences.some(isEmpty)) {
    throw new UserError(`Unit ${unit.attributes.id} of ${fileName} is translated in part; finish it or empty it.`);
  }
  return whole ? inlineIn(whole) : parts.flatMap(({ inline }) => inline);
}

function readPages(root: XmlElement, fileName: string): ReturnedPage[] {
  const files = nameOf(root) === 'xliff' ? childrenOf(root, 'file') : [];
  if (files.length === 0) throw new UserError(`${fileName} is not XLIFF; choose a file that Forge exported.`);
  return files.map((file) => ({
    original: file.attributes.original ?? '',
    language: file.attributes['target-language'] ?? root.attributes.trgLang,
    units: unitsIn(file)
      .map((unit) => ({ id: unit.attributes.id ?? '', target: targetOf(unit, fileName) }))
      .filter(({ target }) => !isEmpty(target)),
  }));
}

/** Reads XLIFF 1.2 or 2.x as translation tools hand it back. */
export function readXliff(bytes: Uint8Array, fileName: string): ReturnedPage[] {
  refuseLargeFile(bytes.length, fileName);
  const text = decodeText(bytes, fileName).trim();
  if (hasMoreThan(text, MOST_TAGS, /</g)) {
    throw new UserError(`${fileName} has more than 1,000,000 tags; split it into several files.`);
  }
  try {
    return readPages(parseXml(text).root!, fileName);
  } catch (error) {
    if (isUserError(error)) throw error;
    const cause = error instanceof RangeError ? 'it is nested too deeply' : messageOf(error).split('\n', 1)[0];
    throw new UserError(`${fileName} is not well-formed XML: ${cause}; save it again from the translation tool.`);
  }
}
