import { oneLine } from '@/domain/document/plain-text';
import type { Topic } from './topics';

export interface News {
  topic: Topic | 'test';
  text: string;
  /** The console's screen for it. */
  url: string;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Slack reads `<…>` as a link or a mention. Its imitators also read a bare `@name`, which a zero-width space breaks. */
function asPlainText(text: string): string {
  return oneLine(text)
    .replace(/[&<>]/g, (character) => ENTITIES[character]!)
    .replace(/(?<!\w)@/g, '@\u200b');
}

/** The body of a Slack incoming webhook. Other receivers find the same news, unescaped, under `forge`. */
export function slackMessage(project: { name: string; slug: string }, news: readonly News[]): object {
  return {
    text: news.map(({ text, url }) => `${asPlainText(`${project.name}: ${text}`)} ${url}`).join('\n'),
    mrkdwn: false,
    unfurl_links: false,
    forge: { project: project.slug, news },
  };
}
