import type { Permission } from '@/domain/access';

/** A path is as in the sidebar's screens. `words` find it too. */
type Place = [label: string, path: string, permission?: Permission, words?: string];

/** Tabs and settings within the sidebar's screens. */
export const PARTS: Place[] = [
  ['Review: assigned to me', 'review?assignee=me', 'page:review'],
  ['Review: conflicts', 'review?reason=conflict'],
  ['Blocked jobs', 'jobs?view=blocked', 'project:read', 'retry failed errors'],
  ['Job statistics', 'jobs?tab=statistics', 'project:read', 'throughput stages'],
  ['Model judge', 'quality?tab=judge', 'project:read', 'QA prompt sample'],
  ['Library reports', 'library?tab=reports'],
  ['Topic rules', 'library?tab=topics', 'project:read', 'library terms'],
  ['Writing skills', 'knowledge', 'project:read', 'instructions'],
  ['Write without sources', 'knowledge', 'sources:manage', 'coverage'],
  ['Releases', 'publishing', 'project:read', 'roll back rollback preview automatically'],
  ['Publishing calendar', 'publishing?tab=calendar', 'project:read', 'schedule'],
  ['Waves', 'publishing?tab=waves'],
  ['Withdraw, restore or move a page', 'publishing?tab=pages', 'project:read', 'addresses slug redirect unpublish URL'],
  ['Category addresses', 'publishing?tab=categories', 'project:read', 'slug redirect URL'],
  ['Stock photos', 'images?tab=pexels', 'content:edit', 'Pexels Unsplash cover'],
  ['Keywords, XLIFF and CSV', 'files', 'content:edit', 'import export Markdown'],
  ['Git, buckets and WordPress', 'sync', 'site:publish', 'connections repository S3 R2 CDN delivery'],
  ['Budgets', 'spending', 'spending:read', 'limit cost tokens'],
  ['Project name and brief', 'settings', 'settings:edit', 'rename'],
  ['Automatic approval', 'settings', 'settings:edit', 'policy drafts third level'],
  ['Archive or delete the project', 'settings', 'projects:manage', 'restore'],
  ['Markets and review policy', 'settings/languages', 'settings:edit', 'hreflang currency formality sample order'],
  ['Banned phrases and templates', 'settings/prompts', 'settings:edit', 'variety'],
  ['Fallback models', 'settings/models', 'settings:edit', 'temperature economy batch'],
  [
    'Site address and pace',
    'settings/site?tab=address',
    'settings:edit',
    'base URL domain daily cap time zone IndexNow',
  ],
  ['Site appearance', 'settings/site?tab=appearance', 'settings:edit', 'theme logo colour color'],
  ['Site words', 'settings/site?tab=words', 'settings:edit', 'labels'],
  ['Plain pages', 'settings/site?tab=pages', 'settings:edit', 'about imprint privacy legal'],
  ['Webhooks', 'settings/notifications', 'connections:manage', 'Slack'],
  ['API keys and prices', '/providers', 'connections:manage', 'OpenAI Anthropic Google rate limit'],
  ['Crawler settings', 'sources?do=crawler', 'connections:manage', 'user agent private hosts'],
  ['Your account', '/account', 'project:read', 'password sessions API tokens sign-in history'],
  ['Reader', '/reader', 'project:read', 'feed bookmarks'],
];

export const ACTIONS: Place[] = [
  ['Propose categories', 'plan?new=true', 'content:edit'],
  ['Add titles', 'titles?do=paste', 'content:edit', 'paste list new article'],
  ['Search and replace', 'changes', 'content:edit', 'find'],
  ['Redo a term', 'changes?tab=term', 'content:edit'],
  ['Add a glossary term', 'glossary?do=add', 'content:edit', 'new'],
  ['Add a source', 'sources?do=source', 'sources:manage', 'new feed crawl'],
  ['Add a note to the knowledge', 'knowledge?do=note', 'sources:manage', 'new'],
  ['Upload a file to the knowledge', 'knowledge?do=upload', 'sources:manage'],
  ['New issue', 'issues?do=add', 'issue:generate', 'digest newsletter'],
  ['Add a language', 'settings/languages?do=add', 'settings:edit', 'new market'],
  ['Invite someone', '/people?do=invite', 'people:manage', 'add person user'],
  ['New project', '/new', 'projects:manage', 'create add'],
];
