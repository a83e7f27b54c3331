export interface Finding {
  check: 'settings' | 'disk' | 'database' | 'queue' | 'providers' | 'webhooks';
  /** Only a problem needs a person. Its message, like a note's, says what to do. */
  status: 'ok' | 'note' | 'problem';
  message: string;
}

export type Report = (status: Finding['status'], message: string) => void;
export type Reports = (check: Finding['check']) => Report;
