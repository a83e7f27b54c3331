interface AboutJob {
  jobId: number;
  stage: string;
}

/** The jobs that one transaction finished. */
interface AboutJobs {
  jobIds: number[];
  stage: string;
}

export interface QueueEvents {
  'job.done': AboutJobs;
  'job.partial': AboutJobs;
  'job.retrying': AboutJob & { code: string };
  'job.waiting': AboutJob & { code: string };
  'job.blocked': AboutJob & { code: string };
  'job.cancelled': AboutJob;
  'job.retried': AboutJob;
  'queue.paused': Record<string, never>;
  'queue.resumed': Record<string, never>;
}
