import type { NewEvent } from './events';
import { counted } from './format';

/** Events of one type, by one person or by Forge, within a few minutes. */
export interface EventGroup {
  count: number;
  /** The name of what the latest one is about, where it has one. */
  name: string | null;
}

const categories = ({ count, name }: EventGroup): string =>
  count === 1 ? `“${name}”` : counted(count, 'category', 'categories');

/** The events that are worth a line on the overview. Each sentence follows the name of whoever acted. */
export const ACTIVITIES = {
  'project.created': () => 'created the project',
  'project.changed': () => 'changed the settings',
  'categories.proposed': ({ count }) => `proposed ${counted(count, 'category', 'categories')}`,
  'category.added': (group) => `added ${categories(group)}`,
  'category.renamed': ({ count }) => `renamed ${counted(count, 'category', 'categories')}`,
  'category.approved': (group) => `approved ${categories(group)}`,
  'category.rejected': (group) => `rejected ${categories(group)}`,
  'titles.proposed': ({ count }) => `proposed ${counted(count, 'title')}`,
  'title.added': ({ count }) => `added ${counted(count, 'title')}`,
  'title.approved': ({ count }) => `approved ${counted(count, 'title')}`,
  'title.rejected': ({ count }) => `rejected ${counted(count, 'title')}`,
  'revision.added': ({ count }) => `saved ${counted(count, 'text')}`,
  'revision.approved': ({ count }) => `approved ${counted(count, 'text')}`,
  'revision.rejected': ({ count }) => `rejected ${counted(count, 'text')}`,
  'review.requested': ({ count }) => `sent ${counted(count, 'text')} to review`,
  'release.published': ({ count }) => `published ${counted(count, 'release')}`,
  'job.blocked': ({ count }) => `could not finish ${counted(count, 'job')}`,
  'job.retried': ({ count }) => `retried ${counted(count, 'job')}`,
  'budget.changed': () => 'changed the budget',
} satisfies Partial<Record<NewEvent['type'], (group: EventGroup) => string>>;
