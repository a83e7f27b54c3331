export interface PublishingEvents {
  'release.published': { runId: number; changedFiles: number };
}
