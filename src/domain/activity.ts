import type { NewEvent } from './events';
import { counted } from './format';

type EventType = NewEvent['type'];

/** Too many to be worth a line, unless a person did them. Jobs and Quality count them instead. */
export const ROUTINE_EVENTS: string[] = [
  'job.done',
  'job.partial',
  'job.retrying',
  'job.waiting',
  'job.cancelled',
  'revision.checked',
  'release.prepared',
  'crawl.started',
];

/** An event's kind follows from the first word of its type. Whatever is not listed is a setting. */
export const ACTIVITY_KINDS = {
  plan: { label: 'Plan and titles', subjects: ['category', 'categories', 'title', 'titles', 'keywords'] },
  texts: {
    label: 'Texts and review',
    subjects: ['revision', 'review', 'regeneration', 'comment', 'xliff', 'v5', 'term', 'glossary'],
  },
  publishing: {
    label: 'Publishing',
    subjects: ['release', 'rollback', 'page', 'waves', 'image', 'cover', 'site', 'connection'],
  },
  research: {
    label: 'Research',
    subjects: ['source', 'crawl', 'crawler', 'document', 'documents', 'library', 'knowledge', 'skill', 'digest'],
  },
  jobs: { label: 'Jobs', subjects: ['job', 'queue'] },
  people: { label: 'People', subjects: ['person'] },
  settings: { label: 'Settings', subjects: [] },
} satisfies Record<string, { label: string; subjects: string[] }>;
export type ActivityKind = keyof typeof ACTIVITY_KINDS;
export const ACTIVITY_KIND_NAMES = Object.keys(ACTIVITY_KINDS) as ActivityKind[];

export function kindOf(type: string): ActivityKind {
  const subject = type.split('.')[0]!;
  return (
    ACTIVITY_KIND_NAMES.find((kind) => (ACTIVITY_KINDS[kind].subjects as string[]).includes(subject)) ?? 'settings'
  );
}

/** In a filter by person, this stands for what Forge did by itself. */
export const BY_FORGE = '(Forge)';

/** By the screen that shows the outcome. `{noun}` or `{noun|plural}` becomes a count, or the name of a single thing. */
const SENTENCES: Record<string, Partial<Record<EventType, string>>> = {
  '': {
    'project.created': 'created the project',
    'project.archived': 'archived the project',
    'project.restored': 'restored the project',
    'project.deleted': 'deleted {project}',
  },
  plan: {
    'categories.requested': 'asked for more categories',
    'categories.proposed': 'proposed {category|categories}',
    'category.added': 'added {category|categories}',
    'category.renamed': 'renamed {category|categories}',
    'category.relocated': 'moved {category|categories}',
    'category.merged': 'merged {category|categories} into another',
    'category.approved': 'approved {category|categories}',
    'category.rejected': 'rejected {category|categories}',
  },
  titles: {
    'titles.requested': 'asked for more titles',
    'titles.proposed': 'proposed {title}',
    'title.added': 'added {title}',
    'title.renamed': 'edited {title}',
    'title.approved': 'approved {title}',
    'title.rejected': 'rejected {title}',
  },
  articles: {
    'revision.added': 'wrote {text}',
    'revision.approved': 'approved {text}',
    'revision.rejected': 'rejected {text}',
    'regeneration.requested': 'asked the model to rewrite {text}',
    'page.skipped': 'skipped {page}',
    'page.resumed': 'resumed {page}',
    'comment.added': 'commented on {page}',
    'comment.resolved': 'resolved a comment on {page}',
    'v5.imported': 'imported a v5 database',
  },
  review: { 'review.requested': 'sent {text} to review', 'review.assigned': 'changed who reviews {text}' },
  quality: { 'judge.changed': 'changed the model judge' },
  glossary: {
    'term.saved': 'saved {term}',
    'term.deleted': 'deleted {term}',
    'glossary.imported': 'imported a glossary',
  },
  files: {
    'keywords.imported': 'imported {keyword}',
    'keywords.cleared': 'removed {keyword}',
    'xliff.imported': 'imported {XLIFF file}',
  },
  publishing: {
    'release.published': 'published {release}',
    'release.requested': 'asked for a release',
    'rollback.requested': 'rolled the site back',
    'page.held_back': 'held {page} back from the site',
    'page.withdrawn': 'withdrew {article}',
    'page.restored': 'restored {article}',
    'page.moved': 'changed the address of {page}',
    'category.moved': 'changed the address of {category|categories}',
    'waves.assigned': 'assigned articles to waves',
  },
  images: {
    'image.added': 'added {image}',
    'image.described': 'described {image}',
    'image.removed': 'removed {image}',
    'cover.chosen': 'changed the cover of {article}',
  },
  sync: {
    'connection.added': 'added {connection}',
    'connection.changed': 'changed {connection}',
    'connection.started': 'started a sync of {connection}',
    'connection.removed': 'removed {connection}',
  },
  sources: {
    'source.added': 'added {source}',
    'source.changed': 'changed {source}',
    'source.removed': 'removed {source}',
    'source.token_issued': 'issued a token for {source}',
    'source.token_revoked': 'revoked the token of {source}',
    'source.needs_attention': 'found a problem with {source}',
    'crawl.started': 'started {crawl}',
    'crawl.finished': 'finished {crawl}',
    'crawler.changed': 'changed the crawler’s settings',
  },
  library: {
    'documents.stored': 'stored documents in the library',
    'document.commented': 'commented on {document}',
    'library.rules_changed': 'changed the library’s rules for {category|categories}',
  },
  knowledge: {
    'knowledge.accepted': 'accepted {item} as knowledge',
    'knowledge.withdrawn': 'withdrew {item} from the knowledge',
    'knowledge.policy_changed': 'changed whether drafts need sources',
    'skill.saved': 'saved {skill}',
  },
  issues: { 'digest.requested': 'asked for {issue}' },
  'jobs?view=blocked': { 'job.blocked': 'could not finish {job}' },
  jobs: {
    'job.retried': 'retried {job}',
    'job.cancelled': 'cancelled or dismissed {job}',
    'queue.paused': 'paused the queue',
    'queue.resumed': 'resumed the queue',
  },
  spending: { 'budget.changed': 'changed the budgets' },
  settings: { 'project.changed': 'changed the project’s settings' },
  'settings/site': { 'site.changed': 'changed the site’s settings' },
  'settings/notifications': { 'webhook.saved': 'saved {webhook}', 'webhook.removed': 'removed {webhook}' },
  'settings/models': { 'models.chosen': 'chose the models' },
  'settings/prompts': {
    'prompt.saved': 'saved {prompt}',
    'banned_phrases.saved': 'changed the banned phrases',
    'category.template_chosen': 'chose a template for {category|categories}',
  },
  'settings/context': {
    'deepl.changed': 'changed the DeepL settings',
    'deepl.synced': 'sent the glossary to DeepL',
    'context.requested': 'asked for an analysis of a website',
    'context.proposed': 'proposed a brief from a website',
    'context.accepted': 'accepted a proposed brief',
  },
  '/providers': {
    'provider.saved': 'saved {provider}',
    'provider.removed': 'removed {provider}',
    'provider.stopped': 'stopped using {provider}',
    'provider.key_stopped': 'stopped using a key of {provider}',
    'provider.reopened': 'reopened {provider}',
    'price.saved': 'set the price of {model}',
    'price.removed': 'removed the price of {model}',
  },
  '/people': {
    'person.invited': 'invited {person|people}',
    'person.invitation_withdrawn': 'withdrew the invitation of {person|people}',
    'person.joined': 'made an account for {person|people}',
    'person.role_changed': 'changed the role of {person|people}',
    'person.locked': 'locked {account}',
    'person.unlocked': 'unlocked {account}',
    'person.password_changed': 'set a new password',
    'person.signed_out': 'ended sessions of {person|people}',
    'person.token_created': 'created {API token}',
    'person.token_revoked': 'revoked {API token}',
    'person.reset_issued': 'issued a password reset for {person|people}',
  },
};

export interface Deed {
  type: string;
  count: number;
  /** Of what it is about, where that is one thing with a name. */
  name: string | null;
}

/** The words that follow the name of whoever acted, and the screen that shows the outcome. */
export function describeDeed({ type, count, name }: Deed): { did: string; screen: string | null } {
  const [screen = null, sentences] = Object.entries(SENTENCES).find(([, listed]) => type in listed) ?? [];
  const [noun, verb] = type.replaceAll('_', ' ').split('.');
  const did = (sentences?.[type as EventType] ?? `${verb} ${noun}`).replace(
    /\{([^|}]+)\|?([^}]*)\}/,
    (_, one: string, many: string) => {
      if (count !== 1 || !name) return counted(count, one, many || undefined);
      return one === 'person' ? name : `the ${one} “${name}”`;
    },
  );
  return { did, screen };
}
