import type { StageFactory } from '@worker/services';

export const SYNC_STAGE_FACTORIES: StageFactory[] = [];
