import type { EditorialEvents } from './editorial';
import type { FileEvents } from './files';
import type { KnowledgeEvents } from './knowledge';
import type { ModelEvents } from './models';
import type { PeopleEvents } from './people';
import type { PublishingEvents } from './publishing';
import type { QualityEvents } from './quality';
import type { QueueEvents } from './queue';
import type { ServiceEvents } from './service';
import type { SourceEvents } from './sources';
import type { SyncEvents } from './sync';
import type { WritingEvents } from './writing';

/** Each event's type and data. Data never holds a key, a raw prompt or a full reply. */
type Events = QueueEvents &
  EditorialEvents &
  PeopleEvents &
  FileEvents &
  ModelEvents &
  WritingEvents &
  QualityEvents &
  PublishingEvents &
  ServiceEvents &
  SourceEvents &
  KnowledgeEvents &
  SyncEvents;

export type NewEvent = {
  [Type in keyof Events]: { type: Type; projectId: number | null; data: Events[Type] };
}[keyof Events];
