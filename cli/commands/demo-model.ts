import { z } from 'zod';
import { watchForShutdown } from '@cli/shutdown';
import { UserError } from '@/domain/errors';
import { startDemoModel } from '@worker/demo-model/server';

function numberUpTo(most: number, error: string): z.ZodCoercedNumber {
  return z.coerce.number({ error }).min(0, { error }).max(most, { error });
}

const PORT = 'a whole number from 0 (any free port) to 65535';
const optionsSchema = z.object({
  port: numberUpTo(65_535, PORT).int({ error: PORT }),
  delay: numberUpTo(600_000, 'milliseconds, from 0 to 600000').optional(),
  fail: numberUpTo(1, 'a share from 0 to 1, such as 0.2').optional(),
});

export async function demoModel(options: object): Promise<void> {
  const parsed = optionsSchema.safeParse(options);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    throw new UserError(`--${String(path[0])} is not valid; set it to ${message}.`);
  }
  const shutdown = watchForShutdown();
  const model = await startDemoModel({
    port: parsed.data.port,
    delayMs: parsed.data.delay,
    failShare: parsed.data.fail,
  });
  console.log(model.url);
  console.error('The demo model is running. It writes placeholder text.');
  await shutdown.requested;
  await model.close();
}
