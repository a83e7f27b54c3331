import { escapeUTF8 } from 'entities';
import type { LivePage } from '@/domain/site/site';
import type { Words } from '@/domain/site/theme/words';

export interface PostText {
  title: string;
  excerpt: string;
  content: string;
}

/** Stands in each of Forge's posts, so that it is known again. */
export function postMarker(projectSlug: string, pageId: number): string {
  return `<!-- forge:${projectSlug}/${pageId} -->`;
}

interface PostParts {
  marker: string;
  html: string;
  /** The address of a cover that stands in the text, beside its credit. */
  coverAddress?: string;
  words: Words;
  labelsMachineText: boolean;
}

export function postText(
  page: LivePage,
  { marker, html, coverAddress, words, labelsMachineText }: PostParts,
): PostText {
  const link = (address: string, text: string): string => `<a href="${escapeUTF8(address)}">${escapeUTF8(text)}</a>`;
  const credit = page.cover?.credit;
  const caption = credit
    ? `<figcaption>${escapeUTF8(words.photo)}: ${link(credit.authorUrl, credit.author)} / ${link(credit.serviceUrl, credit.service)}</figcaption>`
    : '';
  const cover = coverAddress
    ? `<figure><img src="${escapeUTF8(coverAddress)}" alt="${escapeUTF8(page.cover!.alt)}">${caption}</figure>\n`
    : '';
  const disclosure = `${words.machineText} ${page.isReviewed ? words.reviewed : words.unreviewed}`;
  const label = labelsMachineText && page.hasModelText ? `<p><em>${escapeUTF8(disclosure)}</em></p>\n` : '';
  // WordPress would run [brackets] as shortcodes, and outside an HTML block it adds line breaks of its own.
  const body = `<div lang="${page.language}" dir="auto">\n${label}${cover}${html}</div>`.replaceAll('[', '&#91;');
  return {
    title: escapeUTF8(page.title),
    excerpt: escapeUTF8(page.description),
    content: `<!-- wp:html -->\n${marker}\n${body}\n<!-- /wp:html -->`,
  };
}
