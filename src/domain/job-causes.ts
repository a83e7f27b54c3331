export interface Cause {
  title: string;
  /** What a person can do. A cause without one passes by itself. */
  remedy?: string;
  /** Where: a path below the project's, unless it starts with a slash. */
  place?: [label: string, screen: string];
}

const MODELS: Cause['place'] = ['Models', 'settings/models'];
const PROVIDERS: Cause['place'] = ['Providers', '/providers'];
const CONTEXT: Cause['place'] = ['DeepL and context', 'settings/context'];
const SOURCES: Cause['place'] = ['Sources', 'sources'];

/** By the code that a blocked or waiting job holds. */
const CAUSES: Record<string, Cause> = {
  BUDGET_SPENT: { title: 'A budget is spent', remedy: 'Raise it, or wait.', place: ['Spending', 'spending'] },
  NO_MODEL: { title: 'No model to ask', remedy: 'Add a provider, or choose another model.', place: PROVIDERS },
  PROVIDER_STOPPED: { title: 'A provider is out of use', remedy: 'Check its key and credit.', place: PROVIDERS },
  PROVIDER_DOWN: { title: 'A provider is down' },
  PROVIDER_BUSY: { title: 'A provider is at its limit' },
  RATE_LIMITED: { title: 'Asked to slow down' },
  BUDGET_RESERVED: { title: 'Batches hold the budget' },
  BATCH_OUT: { title: 'A batch is with the provider' },
  HOST_BUSY: { title: 'Taking turns at a website' },
  GLOSSARY_SYNC: { title: 'DeepL is taking the glossary' },
  SYNC_IN_LINE: { title: 'An earlier sync goes first' },
  WORKER_STOPPED: { title: 'A worker was stopped' },

  AI_GENERATION_FAILED: { title: 'The model gave no reply', remedy: 'Retry, or choose another model.', place: MODELS },
  AI_GENERATION_ATTEMPTS_EXHAUSTED: {
    title: 'The model’s replies could not be used',
    remedy: 'Retry, or choose another model.',
    place: MODELS,
  },
  CONTENT_FILTERED: {
    title: 'Stopped by a content filter',
    remedy: 'Reword the source or choose another model, then retry.',
    place: MODELS,
  },
  NO_PROPOSAL: { title: 'No usable brief', remedy: 'Choose another model, then retry.', place: MODELS },
  TOPIC_NOT_ACCEPTED: {
    title: 'The topic is not approved',
    remedy: 'Approve it, then retry.',
    place: ['Plan', 'plan'],
  },
  TOPIC_NOT_COVERED: {
    title: 'No knowledge covers the topic',
    remedy: 'Accept some, or allow writing without sources, then retry.',
    place: ['Knowledge', 'knowledge'],
  },
  DEEPL_REFUSED: { title: 'DeepL refused', remedy: 'Check its key and languages, then retry.', place: CONTEXT },
  DEEPL_QUOTA: { title: 'DeepL’s quota is used up', remedy: 'Raise it at DeepL, then retry.', place: CONTEXT },
  DEEPL_UNUSABLE: {
    title: 'DeepL’s text could not be used',
    remedy: 'Give the language to the model, then retry.',
    place: CONTEXT,
  },
  SITE_REFUSED: { title: 'A website could not be read', remedy: 'Name another page.', place: CONTEXT },
  SITE_UNREACHABLE: { title: 'A website does not answer', remedy: 'Check its address, then retry.', place: SOURCES },
  source_404: {
    title: 'A page of your site is gone',
    remedy: 'Restore it and retry, or withdraw its article.',
    place: SOURCES,
  },
  TARGET_FAILED: { title: 'A delivery failed', remedy: 'Check the connection, then retry.', place: ['Sync', 'sync'] },
  RELEASE_FAULT: {
    title: 'A release failed its checks',
    remedy: 'Mend what it names, then retry.',
    place: ['Publishing', 'publishing'],
  },
  INDEX_NOW_REFUSED: {
    title: 'IndexNow refused',
    remedy: 'Check that the site is online, then retry.',
    place: ['Site settings', 'settings/site'],
  },
  WORKER_LOST: {
    title: 'Its worker stopped during the job',
    remedy: 'Check the machine’s memory and the worker’s log, then retry.',
    place: ['System', '/system'],
  },
  INVALID_JOB: { title: 'A worker is too old for the job', remedy: 'Upgrade every worker, then retry.' },
  INVALID_INPUT: { title: 'Something needs mending first', remedy: 'Do what the message says, then retry.' },
};

const UNKNOWN: Cause = { title: 'An unexpected fault', remedy: 'Retry. If it comes back, read the worker’s log.' };

export function causeOf(code: string): Cause {
  return Object.hasOwn(CAUSES, code) ? CAUSES[code]! : UNKNOWN;
}
