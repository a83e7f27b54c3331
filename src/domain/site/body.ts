import { decodeHTML } from 'entities';
import { bodyOf, type Document } from '@/domain/document/document';
import { oneLine, shorten } from '@/domain/document/plain-text';
import { listReferences } from '@/domain/document/references';
import { type Heading, renderBlocks } from '@/domain/document/render';

/** All that a page takes from its text. It depends on nothing else, so it is made once per revision. */
export interface Body {
  html: string;
  /** The addresses in `html` that are still to be resolved. */
  references: string[];
  headings: Heading[];
  questions: { question: string; answer: string }[];
  sources: { address: string; title: string; host: string }[];
  minutes: number;
  /** False where the description only repeats the first paragraph. */
  hasStandfirst: boolean;
}

/** Greek asks with a semicolon. */
const QUESTION = /[?？؟\u037E]$|\p{sc=Greek}.*;$/u;
const LONGEST_ANSWER = 2000;
const MOST_SOURCES = 30;

function textOf(html: string): string {
  return oneLine(decodeHTML(html.replace(/<[^<>]*>/g, '')));
}

/** An FAQ is a section all of whose subheadings are questions, with short answers. */
function findQuestions(html: string, headings: readonly Heading[]): Body['questions'] {
  if (!headings.some(({ level, text }) => level === 3 && QUESTION.test(text.slice(-200)))) return [];
  return html
    .split('<h2')
    .slice(1)
    .flatMap((section) => {
      const entries = section.split(/(?=<h3)/).slice(1);
      const pairs = entries.map((entry) => {
        const [question = '', answer = ''] = entry.split(/<\/h3>|<hr/);
        return { question: textOf(question), answer: textOf(answer) };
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
    if (!title || sources.has(address) || !URL.canParse(address)) continue;
    sources.set(address, { address, title, host: new URL(address).hostname.replace(/^www\./, '') });
    if (sources.size === MOST_SOURCES) break;
  }
  return [...sources.values()];
}

export function prepareBody(document: Document): Body {
  const blocks = bodyOf(document);
  const { html, headings } = renderBlocks(blocks);
  // Chinese and Japanese say as much in a third of the characters.
  const perMinute = /[\u3040-\u9fff]/.test(html.slice(0, 500)) ? 500 : 1400;
  return {
    // What may scroll sideways must be reachable from the keyboard.
    html: html.replace(/<(pre|table)>/g, '<$1 tabindex="0">'),
    references: listReferences(html).map(({ address }) => address),
    headings: headings.filter(({ level, text }) => level <= 3 && text),
    questions: findQuestions(html, headings),
    sources: findSources(html),
    hasStandfirst: document.blocks[1]?.by !== 'forge',
    minutes: Math.max(1, Math.round(blocks.reduce((sum, block) => sum + block.text.length, 0) / perMinute)),
  };
}
