import type { Step, StepData } from '@/domain/sync/history';

interface AboutConnection {
  connectionId: number;
  name: string;
}

export type SyncEvents = { [Name in Step as `sync.${Name}`]: StepData & { logId: number } } & {
  'connection.added': AboutConnection;
  'connection.changed': AboutConnection;
  'connection.started': AboutConnection & { request: string };
  'connection.removed': AboutConnection;
};
