import { unique } from '@/domain/collections';
import { type Document, titleOf } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { plainText } from '@/domain/document/plain-text';
import { foldedWords } from '@/domain/library/words';
import { baseLanguage } from '@/domain/languages';
import { areEqual, type Quantity } from '@/domain/qa/facts/quantity';
import { readFigures } from '@/domain/qa/facts/read-figures';
import { readNumberWords } from '@/domain/qa/facts/read-number-words';
import { readDocument } from '@/domain/qa/reading/read-document';
import type { Finding } from '@/domain/qa/report';
import { citedBy, type Grounding, isUnsourced, type SourcePassage } from './grounding';
import { asData } from './passages';

const COPIED_WORDS = 15;
/** "3. Bleed the radiators", "Step 3: bleed the radiators". */
const NUMBERING = /^(?:\p{L}+ )?\d{1,2}[.):] /u;

function holds(known: Quantity, figure: Quantity): boolean {
  if (Number.isNaN(figure.value)) return known.digits === figure.digits;
  const values = [known.value, ...known.also, ...(known.parts ?? [])];
  const units = (one: Quantity): Quantity['units'] => one.rangeUnits ?? one.units;
  const isOfOtherUnit =
    units(known).length > 0 && units(figure).length > 0 && !units(known).some((unit) => units(figure).includes(unit));
  return !isOfOtherUnit && [figure.value, ...figure.also].some((own) => values.some((value) => areEqual(value, own)));
}

/** In digits or in words. */
function numbersIn(text: string, language: string): Quantity[] {
  const blocks = [rewriteBlock({ id: '', kind: 'description' }, text, 'person')];
  const passage = readDocument({ blocks })[0]!;
  const figures = readFigures(passage.prose, language);
  return [...figures, ...readNumberWords(passage, language, figures)];
}

function runsOf(text: string): string[] {
  const words = foldedWords(text);
  return words.slice(COPIED_WORDS - 1).map((_, at) => words.slice(at, at + COPIED_WORDS).join(' '));
}

/** Finds figures that no cited passage holds, and long runs copied from any passage that the draft was given. */
export function checkGrounding(document: Document, language: string, grounding: Grounding): Finding[] {
  if (isUnsourced(grounding)) return [];
  const base = baseLanguage(language);
  const origins = new Map<string, SourcePassage>();
  for (const passage of grounding.offered) for (const run of runsOf(passage.text)) origins.set(run, passage);
  const allCited = grounding.cited.flatMap(([, passages]) => passages);
  const figures = new Map(unique(allCited).map(({ id, text }) => [id, numbersIn(text, base)]));
  const ofTitle = numbersIn(titleOf(document), base);

  return document.blocks.slice(1).flatMap((block) => {
    if (block.kind === 'code') return [];
    const findings: Finding[] = [];
    const about = { check: 'grounding', blockId: block.id } as const;
    const isByModel = block.by === 'model';
    const text = block.kind === 'heading' ? plainText(block).replace(NUMBERING, '') : plainText(block);

    // These sum up other blocks, and cite nothing themselves.
    const cited = block.kind === 'heading' || block.kind === 'description' ? allCited : citedBy(grounding, block.id);
    const known = [...ofTitle, ...cited.flatMap(({ id }) => figures.get(id)!)];
    const loose = readFigures(text, base).filter((figure) => !known.some((one) => holds(one, figure)));
    if (loose.length > 0) {
      const quoted = unique(loose.map(({ start, end }) => `“${text.slice(start, end)}”`)).slice(0, 5);
      const message = `No cited passage holds ${quoted.join(', ')}.`;
      findings.push({ ...about, severity: isByModel ? 'doubt' : 'warning', message });
    }

    const copied = runsOf(text).find((run) => origins.has(run));
    if (copied) {
      const message = `${COPIED_WORDS} or more words in a row are copied from “${asData(origins.get(copied)!.title)}”; say it in other words.`;
      findings.push({ ...about, severity: isByModel ? 'blocking' : 'doubt', message });
    }
    return findings;
  });
}
