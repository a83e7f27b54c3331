import { describeFault, describeUnreadable } from '@/server/models/describe-fault';
import type { Provider } from '@/server/models/load-providers';
import { probeProvider } from '@/server/models/probe-provider';
import type { Report } from './finding';

/** An answer that is cut off still shows that the address, the key and the model's name are right. */
const OUTPUT_TOKENS = 32;

/** Unlike the console's test, it leaves no record, and neither stops nor resumes anything. */
async function checkProvider(provider: Provider, report: Report): Promise<void> {
  if (provider.isUnreadable) return report('problem', describeUnreadable(provider));
  const { name, model } = provider;
  const probes = await probeProvider(provider, OUTPUT_TOKENS);
  for (const [at, { answer }] of probes.entries()) {
    const which = probes.length > 1 ? `Key ${at + 1}: ` : '';
    if (!('detail' in answer) || answer.kind === 'too_long') report('ok', `${which}${name} answers with ${model}.`);
    else report(answer.kind === 'throttled' ? 'note' : 'problem', which + describeFault(provider, model, answer));
  }
}

export async function checkProviders(providers: readonly Provider[], report: Report): Promise<void> {
  if (providers.length === 0) {
    report('note', 'No model was found, so only the demo model can write; add a provider or set FORGE_MODEL.');
  }
  await Promise.all(providers.map((provider) => checkProvider(provider, report)));
}
