import type { StageFactory } from '@worker/services';

export const SOURCE_STAGE_FACTORIES: StageFactory[] = [];
