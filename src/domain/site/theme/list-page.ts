import { FRONT_SHEETS } from '@/domain/site/parts';
import { archiveAddress, categoryAddress, fileOf, homeAddress, rootFrom } from '@/domain/site/paths';
import type { Card, LiveCategory, OutputFile } from '@/domain/site/site';
import type { Edition } from './edition';
import { each, escape, jsonLd } from './html';
import { layout } from './layout';
import { breadcrumbs, cardList, coversOf, pageHeading, section } from './pieces';
import type { Siblings } from './versions';

export interface ListView {
  /** From the top level down to the list's own category; empty for the home page. */
  trail: LiveCategory[];
  topics: LiveCategory[];
  /** Newest first. */
  cards: Card[];
  lastSheet: number;
  /** Set on an archive page. */
  sheet?: number;
  siblings?: Siblings;
}

function pager({ words }: Edition, { sheet, lastSheet }: ListView, front: string): string {
  const newestArchived = lastSheet - FRONT_SHEETS;
  const older = sheet === undefined ? newestArchived : sheet - 1;
  const link = (address: string, relation: string, text: string): string =>
    `<a href="${address}" rel="${relation}">${escape(text)}</a>`;
  const links =
    (sheet === undefined
      ? ''
      : link(sheet < newestArchived ? archiveAddress(front, sheet + 1) : front, 'prev', words.newer)) +
    (older < 0 ? '' : link(archiveAddress(front, older), 'next', words.older));
  return links && `<nav class="pager" aria-label="${escape(words.page)}">${links}</nav>`;
}

function topicList(topics: readonly LiveCategory[], root: string): string {
  const item = (topic: LiveCategory): string =>
    `<li><h3><a href="${root}${categoryAddress(topic)}">${escape(topic.name)}</a></h3>\
${topic.description && `<p>${escape(topic.description)}</p>`}</li>\n`;
  return `<ul class="topics">\n${each(topics, item)}</ul>`;
}

/** A home or category page, or a page of its archive. */
export function listPage(edition: Edition, view: ListView): OutputFile {
  const { words, config, code } = edition;
  const { trail, topics, cards, sheet } = view;
  const category = trail.at(-1);
  const front = category ? categoryAddress(category) : homeAddress(code);
  const isFront = sheet === undefined;
  const address = isFront ? front : archiveAddress(front, sheet);
  const root = rootFrom(address);
  const name = category?.name ?? config.theme.name;
  const title = isFront ? name : `${name} · ${words.page} ${sheet + 1}`;
  const standfirst = category ? category.description : words.tagline;
  const crumbs =
    category || !isFront
      ? breadcrumbs(edition, isFront ? trail.slice(0, -1) : trail, { name: title, address })
      : undefined;
  // Withdrawals can empty an archive page; it stays, as a step to the older ones.
  const noindex = !isFront && cards.length === 0;
  const main = `${crumbs?.html ?? ''}<header class="opening">${pageHeading(title, isFront ? standfirst : '')}</header>
${topics.length > 0 ? section(words.topics, topicList(topics, root)) : ''}\
${cards.length > 0 ? section(isFront ? words.latest : words.older, cardList(edition, cards, root, isFront)) : ''}\
${pager(edition, view, root + front)}`;
  return {
    path: fileOf(address),
    role: noindex ? 'other' : 'list',
    uses: coversOf(cards),
    content: layout(edition, {
      address,
      title,
      description: standfirst || `${name}: ${words.tagline}`,
      isDemo: [...cards, ...trail, ...topics].some((shown) => shown.isDemo),
      siblings: view.siblings,
      noindex,
      head: crumbs?.head ?? jsonLd({ '@type': 'WebSite', name, url: config.baseUrl + address, inLanguage: code }),
      main,
    }),
  };
}
