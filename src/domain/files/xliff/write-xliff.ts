import { escapeUTF8 } from 'entities';
import { isOpen } from './open-blocks';
import type { XliffVersion } from './versions';
import { fitForXml, type Inline, type TranslationUnit } from './units';

export interface XliffPage {
  /** Names the revisions that the page was exported from. */
  original: string;
  isApproved: boolean;
  units: TranslationUnit[];
}

interface Languages {
  source: string;
  target: string;
}

function attribute(text: string): string {
  return escapeUTF8(fitForXml(text)).replaceAll('\n', '&#10;');
}

function pair({ block, source, target, codes }: TranslationUnit, tag: string, shown: string, state = ''): string {
  const write = (inline: Inline): string =>
    inline
      .map((part) =>
        typeof part === 'string'
          ? escapeUTF8(part)
          : `<${tag} id="${part}" ${shown}="${attribute(codes[part - 1]!)}"/>`,
      )
      .join('');
  // In 2.0 an empty target would say that the translation is empty.
  const translation = isOpen(block) && !state ? '' : `\n        <target${state}>${write(target)}</target>`;
  return `<source>${write(source)}</source>${translation}`;
}

function version1(pages: readonly XliffPage[], { source, target }: Languages): string {
  const files = pages.map(({ original, isApproved, units }) => {
    const state = isApproved ? 'translated' : 'needs-review-translation';
    const body = units.map(
      (unit) => `
      <trans-unit id="${unit.id}" resname="${attribute(unit.block.id)}" xml:space="preserve">
        ${pair(unit, 'x', 'equiv-text', ` state="${isOpen(unit.block) ? 'needs-translation' : state}"`)}
      </trans-unit>`,
    );
    return `
  <file original="${original}" datatype="plaintext" source-language="${source}" target-language="${target}">
    <body>${body.join('')}
    </body>
  </file>`;
  });
  return `<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">${files.join('')}`;
}

function version2(pages: readonly XliffPage[], { source, target }: Languages): string {
  const files = pages.map(({ original, isApproved, units }, at) => {
    const state = isApproved ? 'reviewed' : 'translated';
    const body = units.map(
      (unit) => `
    <unit id="${unit.id}" name="${attribute(unit.block.id)}" xml:space="preserve">
      <segment state="${isOpen(unit.block) ? 'initial' : state}">
        ${pair(unit, 'ph', 'disp')}
      </segment>
    </unit>`,
    );
    return `\n  <file id="f${at + 1}" original="${original}">${body.join('')}\n  </file>`;
  });
  const languages = `srcLang="${source}" trgLang="${target}"`;
  return `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" ${languages}>${files.join('')}`;
}

export function writeXliff(version: XliffVersion, pages: readonly XliffPage[], languages: Languages): string {
  const write = version === '1.2' ? version1 : version2;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${write(pages, languages)}\n</xliff>\n`;
}
