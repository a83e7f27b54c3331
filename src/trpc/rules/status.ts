import type { Rule } from './rule';

export const STATUS_RULES: Record<string, Rule> = {
  'jobs.list': 'project:read',
  'jobs.queue': 'project:read',
  'jobs.statistics': 'project:read',
  'jobs.history': 'project:read',
  'jobs.retry.estimate': 'jobs:manage',
  'jobs.retry.run': 'jobs:manage',
  'jobs.cancel': 'jobs:manage',
  'jobs.setPaused': 'system:manage',

  'live.changes': 'signed-in',

  'projects.list': 'signed-in',
  'projects.bySlug': 'signed-in',
  'projects.hasRealModel': 'signed-in',
  'projects.overview': 'project:read',
  'projects.activity': 'project:read',
  'projects.deeds': 'project:read',
  'projects.actors': 'project:read',
  'projects.throughput': 'project:read',
  'projects.update': 'settings:edit',
  'projects.leaveDemo.estimate': 'settings:edit',
  'projects.leaveDemo.run': 'settings:edit',
  'projects.create': 'projects:manage',
  'projects.archive': 'projects:manage',
  'projects.restore': 'projects:manage',
  'projects.delete': 'projects:manage',

  'spending.report': 'spending:read',
  'spending.budgets': 'spending:read',
  'spending.saveBudget': 'budget:edit',
};
