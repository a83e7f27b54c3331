import { type DestinationStream, type Logger, pino } from 'pino';
import { withoutSecrets } from '@/domain/models/diagnostic';

/** JSON lines. A library's error may quote what it was given, so `secrets` are cut out of every line. */
export function createLog(
  level: string,
  secrets: readonly (string | undefined)[],
  destination: DestinationStream = process.stderr,
): Logger {
  const asWritten = secrets.flatMap((secret) => (secret ? JSON.stringify(secret).slice(1, -1) : []));
  return pino(
    {
      level,
      hooks: { streamWrite: (line) => withoutSecrets(line, asWritten) },
    },
    destination,
  );
}
