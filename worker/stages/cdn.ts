import type { Runtime } from '@/server/runtime';
import { emptyBucket, updateBucket } from '@worker/delivery/bucket/update-bucket';
import { delivering, messageStage } from '@worker/delivery/message-stage';
import type { Stage } from '@worker/queue/stage';

const merge = delivering<'bucket'>((task) => updateBucket(task, 'merge'));
const uploadAll = delivering<'bucket'>((task) => updateBucket(task, 'full'));

/** A first merge: it proves the key, and writes the manifest and a file for every language, empty if need be. */
export function cdnSetupStage(runtime: Runtime): Stage {
  return messageStage(runtime, 'cdn_setup', merge);
}

export function cdnMergeStage(runtime: Runtime): Stage {
  return messageStage(runtime, 'cdn_merge', merge);
}

export function cdnUploadStage(runtime: Runtime): Stage {
  return messageStage(runtime, 'cdn_upload', uploadAll);
}

export function cdnCleanupStage(runtime: Runtime): Stage {
  return messageStage<'bucket'>(runtime, 'cdn_cleanup', async (task) => {
    await emptyBucket(task);
    // No fingerprint equals this one, so the bucket is filled again when it is resumed.
    return { delivered: 'emptied' };
  });
}
