export const SYNC_TYPES = {
  repo_analysis: 'Analysis',
  initial_import: 'First import',
  incremental_sync: 'Incremental sync',
  full_sync: 'Full sync',
  source_sync: 'Source-only sync',
  publish: 'Publish',
  batch_publish: 'Publish to all targets',
  cdn_setup: 'Bucket set-up',
  cdn_upload: 'Full upload',
  cdn_cleanup: 'Bucket clean-up',
  glossary_sync: 'Glossary sync',
  context_analysis: 'Website analysis',
};
export type SyncType = keyof typeof SYNC_TYPES;

export const STEPS = {
  started: 'Started',
  fetching: 'Fetching the branch',
  fetched: 'Fetched',
  framework_detected: 'Framework detected',
  layout_detected: 'Files found',
  terms_proposed: 'Terms proposed',
  comparing: 'Comparing with Forge',
  files_changed: 'Files changed',
  blocks_added: 'Keys and blocks added',
  blocks_updated: 'Keys and blocks updated',
  blocks_archived: 'Keys and blocks archived',
  conflicts_found: 'Conflicts to settle',
  files_written: 'Files written',
  pushing: 'Pushing',
  pushed: 'Pushed',
  branch_removed: 'Branch removed',
  pull_request_opened: 'Pull request opened',
  pull_request_updated: 'Pull request updated',
  uploading: 'Files to upload',
  uploaded: 'Files uploaded',
  strings_merged: 'String files merged',
  manifest_written: 'Manifest written',
  objects_deleted: 'Files deleted',
  objects_held: 'Changed there, left alone',
  posting: 'Posts to send',
  posts_sent: 'Posts sent',
  posts_withdrawn: 'Posts withdrawn',
  dictionaries_sent: 'Dictionaries sent',
  dictionaries_removed: 'Dictionaries removed',
  reading_site: 'Reading the website',
  pages_read: 'Pages read',
  asking_model: 'Asking the model',
  brief_proposed: 'Brief proposed',
  unchanged: 'Nothing to change',
  warning: 'Note',
  failed: 'Stopped',
  completed: 'Finished',
};
export type Step = keyof typeof STEPS;

export interface StepData {
  count?: number;
  detail?: string;
}

/** Worst first: a sync is in the first of these that any of its messages is in. */
const SYNC_STATES = ['stopped', 'retrying', 'running', 'waiting', 'done'] as const;
export type SyncState = (typeof SYNC_STATES)[number];

interface MessageProgress {
  startedAt: Date | null;
  finishedAt: Date | null;
  failure: string | null;
  needsPerson: boolean;
}

export function stateOf(messages: readonly MessageProgress[]): SyncState {
  const states = messages.map(({ startedAt, finishedAt, failure, needsPerson }): SyncState => {
    if (failure) return needsPerson ? 'stopped' : 'retrying';
    if (finishedAt) return 'done';
    return startedAt ? 'running' : 'waiting';
  });
  return SYNC_STATES.find((state) => states.includes(state)) ?? 'done';
}
