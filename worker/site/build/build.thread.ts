import { workerData } from 'piscina';
import { connect } from '@/server/database/client';
import { type Batch, buildBatch, type BuiltBatch } from './build-batch';

const db = connect((workerData as { databaseUrl: string }).databaseUrl);

export default function build(batch: Batch): Promise<BuiltBatch> {
  return buildBatch(db, batch);
}
