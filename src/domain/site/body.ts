import { decodeHTML } from 'entities';
import { oneLine, shorten } from '@/domain/document/plain-text';
import { listReferences, RESOLVABLE } from '@/domain/document/references';
import { type Heading, renderBlocks, type WrittenBlock } from '@/domain/document/render';
import { slot } from './inserts';
import { each, escape, jsonLd } from './theme/html';
import { mayHoldFault } from './verify';

/** All that a page takes from its text. It depends on nothing else, so it is made once per revision. */
export interface Body {
  html: string;
  /** The addresses in `html` that are still to be resolved. */
  references: string[];
  /** The items of the table of contents, if there is one. */
  contents: string;
  /** JSON-LD, if the text has an FAQ. */
  faq: string;
  sources: { address: string; title: string; host: string }[];
  minutes: number;
  /** False where the description only repeats the first paragraph. */
  hasStandfirst: boolean;
  /** The inserts of `html`, `contents` and `faq`, one after another. */
  bytes: Uint8Array;
  lengths: number[];
}

interface Question {
  question: string;
  answer: string;
}

/** Greek asks with a semicolon. */
const QUESTION = /[?？؟\u037E]$|\p{sc=Greek}.*;$/u;
const LONGEST_ANSWER = 2000;
const MOST_SOURCES = 30;

function textOf(html: string): string {
  return oneLine(decodeHTML(html.replace(/<[^<>]*>/g, '')));
}

/** An FAQ is a section all of whose subheadings are questions, with short answers. */
function findQuestions(html: string, headings: readonly Heading[]): Question[] {
  if (!headings.some(({ level, text }) => level === 3 && QUESTION.test(text.slice(-200)))) return [];
  return html
    .slice(Math.max(0, html.lastIndexOf('<h2', html.indexOf('<h3'))))
    .split('<h2')
    .slice(1)
    .flatMap((section) => {
      const entries = section.split('<h3').slice(1);
      const pairs = entries.map((entry) => {
        const [question = '', answer = ''] = entry.split('</h3>');
        return { question: textOf(`<h3${question}`), answer: textOf(answer.split('<hr')[0]!) };
      });
      const isFaq = pairs.every(
        ({ question, answer }) => QUESTION.test(question.slice(-200)) && answer && answer.length <= LONGEST_ANSWER,
      );
      return isFaq ? pairs : [];
    });
}

function findSources(html: string): Body['sources'] {
  const sources = new Map<string, Body['sources'][number]>();
  for (const [, href, words] of html.matchAll(/<a href="(https?:\/\/[^"]*)"[^>]*>([^]*?)<\/a>/g)) {
    const address = decodeHTML(href!);
    const title = shorten(textOf(words!), 120);
    const url = title && !sources.has(address) && URL.parse(address);
    if (!url) continue;
    sources.set(address, { address, title, host: url.hostname.replace(/^www\./, '') });
    if (sources.size === MOST_SOURCES) break;
  }
  return [...sources.values()];
}

function faqOf(questions: readonly Question[]): string {
  const mainEntity = questions.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  return questions.length > 0 ? jsonLd({ '@type': 'FAQPage', mainEntity }) : '';
}

function contentsOf(all: readonly Heading[]): string {
  const headings = all.filter(({ level, text }) => level <= 3 && text);
  const sections = headings.filter(({ level }) => level === 2);
  const shown = sections.length > 2 ? sections : headings;
  if (shown.length < 2) return '';
  return each(shown, ({ anchor, text }) => `<li><a href="#${escape(anchor)}">${escape(text)}</a></li>`);
}

/** The body of a document with these blocks, with no inserts. */
export function renderBody([, description, ...blocks]: readonly WrittenBlock[]): Body {
  const { html, headings } = renderBlocks(blocks);
  // Chinese and Japanese say as much in a third of the characters.
  const perMinute = /[\u3040-\u9fff]/.test(html.slice(0, 500)) ? 500 : 1400;
  return {
    // What may scroll sideways must be reachable from the keyboard.
    html: html.replace(/<(pre|table)>/g, '<$1 tabindex="0">'),
    references: [],
    contents: contentsOf(headings),
    faq: faqOf(findQuestions(html, headings)),
    sources: findSources(html),
    hasStandfirst: description?.by !== 'forge',
    minutes: Math.max(1, Math.round(blocks.reduce((sum, block) => sum + block.text.length, 0) / perMinute)),
    bytes: new Uint8Array(),
    lengths: [],
  };
}

/** Resolving these takes the whole text: a link to an anchor, and an empty paragraph. */
const NEEDS_CONTEXT = /<a href="#|<p><\/p>/;

const scratch = Buffer.allocUnsafe(256 * 1024);

/** Makes inserts of all that no release needs to read again: what has no link to resolve, and is free of faults. */
export function prepareBody(blocks: readonly WrittenBlock[]): Body {
  const body = renderBody(blocks);
  const { html, contents, faq, lengths } = body;
  if (!NEEDS_CONTEXT.test(html) && !mayHoldFault(html)) {
    const most = (html.length + contents.length + faq.length) * 3;
    const buffer = most > scratch.length ? Buffer.allocUnsafe(most) : scratch;
    let length = 0;
    const setAside = (text: string): string => {
      if (!text) return '';
      lengths.push(buffer.write(text, length));
      length += lengths.at(-1)!;
      return slot(lengths.length - 1);
    };
    const kept: string[] = [];
    let done = 0;
    for (const { 0: resolvable, index } of html.matchAll(RESOLVABLE)) {
      kept.push(setAside(html.slice(done, index)), resolvable);
      done = index + resolvable.length;
    }
    kept.push(setAside(html.slice(done)));
    body.html = kept.join('');
    body.contents = setAside(contents);
    body.faq = setAside(faq);
    body.bytes = Buffer.from(buffer.subarray(0, length));
  }
  body.references = listReferences(body.html).map(({ address }) => address);
  return body;
}

export function insertsOf({ bytes, lengths }: Body): Uint8Array[] {
  let start = bytes.byteOffset;
  return lengths.map((length) => new Uint8Array(bytes.buffer, (start += length) - length, length));
}
