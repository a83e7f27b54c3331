export interface SyncEvents {
  'connection.added': { connectionId: number };
}
