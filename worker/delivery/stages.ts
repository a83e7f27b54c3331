import type { StageFactory } from '@worker/services';
import { cdnCleanupStage, cdnMergeStage, cdnSetupStage, cdnUploadStage } from '@worker/stages/cdn';
import { connectionPollStage } from '@worker/stages/connection-poll';
import { publishBatchStage } from '@worker/stages/publish-batch';
import { repoAnalysisStage } from '@worker/stages/repo-analysis';
import { repoPublishStage } from '@worker/stages/repo-publish';
import { repoPushSyncStage, syncStartStage } from '@worker/stages/repo-sync';
import { wordpressPublishStage } from '@worker/stages/wordpress-publish';

export const SYNC_STAGE_FACTORIES: StageFactory[] = [
  repoAnalysisStage,
  syncStartStage,
  repoPushSyncStage,
  repoPublishStage,
  cdnSetupStage,
  cdnUploadStage,
  cdnMergeStage,
  cdnCleanupStage,
  wordpressPublishStage,
  publishBatchStage,
  connectionPollStage,
];
