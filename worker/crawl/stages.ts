import type { StageFactory } from '@worker/services';
import { libraryClassifyStage } from '@worker/stages/library-classify';
import { sourceDiscoverStage } from '@worker/stages/source-discover';
import { sourceExtractStage } from '@worker/stages/source-extract';
import { sourceFetchStage } from '@worker/stages/source-fetch';
import { sourceScheduleStage } from '@worker/stages/source-schedule';

export const SOURCE_STAGE_FACTORIES: StageFactory[] = [
  sourceScheduleStage,
  sourceDiscoverStage,
  sourceFetchStage,
  sourceExtractStage,
  libraryClassifyStage,
];
