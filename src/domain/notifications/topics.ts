export const TOPICS = {
  reviews: { label: 'Reviews waiting', hint: 'One message for many pages, at most every half hour.' },
  providers: { label: 'A provider is down', hint: 'Or it refuses a key. Repeated daily while it lasts.' },
  budget: { label: 'The budget is reached', hint: 'Repeated daily while jobs wait for it.' },
  releases: { label: 'A release went live', hint: 'Releases within five minutes share a message.' },
};
export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];
