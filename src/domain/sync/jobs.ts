import { z } from 'zod';

const ofConnection = z.object({ connectionId: z.number().int().positive() });

export const SYNC_PAYLOADS = {
  repo_analysis: ofConnection,
  sync_start: ofConnection,
  repo_push_sync: ofConnection,
  repo_publish: ofConnection,
  cdn_setup: ofConnection,
  cdn_upload: ofConnection,
  cdn_merge: ofConnection,
  cdn_cleanup: ofConnection,
  wordpress_publish: ofConnection,
  publish_batch: z.object({}),
  connection_poll: ofConnection,
};

/** The stages that do a sync's work on one connection. */
export type MessageStage = Exclude<keyof typeof SYNC_PAYLOADS, 'publish_batch' | 'connection_poll'>;

export const SYNC_STAGES = {
  repo_analysis: { lane: 'network', priority: 30, label: 'Repository analysis' },
  sync_start: { lane: 'network', priority: 30, label: 'Repository import' },
  repo_push_sync: { lane: 'network', priority: 30, label: 'Pushed changes' },
  repo_publish: { lane: 'network', priority: 20, label: 'Write to repository' },
  cdn_setup: { lane: 'network', priority: 20, label: 'Bucket set-up' },
  cdn_upload: { lane: 'network', priority: 20, label: 'Bucket upload' },
  cdn_merge: { lane: 'network', priority: 20, label: 'Bucket update' },
  cdn_cleanup: { lane: 'network', priority: 20, label: 'Bucket clean-up' },
  wordpress_publish: { lane: 'network', priority: 20, label: 'WordPress posts' },
  publish_batch: { lane: 'network', priority: 20, label: 'Publish to targets' },
  connection_poll: { lane: 'network', priority: 0, label: 'Connection check' },
} as const;

/** The code of a job that backs off because its target did not answer. */
export const TARGET_FAILED = 'TARGET_FAILED';
