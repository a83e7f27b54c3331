import { JobBlocked } from '@/domain/jobs';

export const NOT_COVERED = 'TOPIC_NOT_COVERED';

export function topicNotAccepted(): JobBlocked {
  return new JobBlocked('TOPIC_NOT_ACCEPTED', 'The topic is not approved; approve it in the plan, then try again.');
}

export function topicNotCovered(): JobBlocked {
  return new JobBlocked(
    NOT_COVERED,
    'No accepted knowledge covers the topic; under Knowledge, accept some or turn on “Write without sources”, then retry.',
  );
}

export function nothingNew(): JobBlocked {
  return new JobBlocked(
    NOT_COVERED,
    'The topic has no newly accepted knowledge; accept some under Knowledge, then ask for a new issue.',
  );
}
