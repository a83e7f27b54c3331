import type { Fault } from '@/domain/models/classify-error';
import type { Provider } from './load-providers';

/** One sentence with the cause of a provider's fault and what a person can do about it. */
export function describeFault(provider: Provider, model: string, { kind, detail }: Fault): string {
  const { name } = provider;
  const mend = (what: string, variable: string): string =>
    provider.id === undefined ? `check ${variable} and start Forge again` : `check ${what} on the Providers screen`;
  switch (kind) {
    case 'bad_key':
      return `${name} refused the API key (${detail}); ${mend('the key', 'FORGE_MODEL_KEY')}.`;
    case 'no_credit':
      return `${name} has no credit or quota left (${detail}); add some with the provider, then run the command again or choose Resume on the Providers screen.`;
    case 'unknown_model':
      return `${name} does not know the model ${model} (${detail}); ${mend('its name and the address', 'FORGE_MODEL and FORGE_MODEL_URL')}.`;
    case 'unreachable':
      return `${name} cannot be reached at ${new URL(provider.baseUrl).host} (${detail}); see that it is running, or ${mend('the address and proxy', 'FORGE_MODEL_URL')}.`;
    case 'rejected':
      return `${name} does not take this request for ${model} (${detail}); choose a model that supports JSON schemas, then retry.`;
    case 'throttled':
      return `${name} is limiting requests (${detail}); try again shortly.`;
    case 'outage':
    case 'lost':
      return `${name} is not answering (${detail}); try again when it is back, or choose a fallback model.`;
    default:
      return `${name} gave no usable reply from ${model} (${detail}); try again, or choose another model.`;
  }
}

export function describeUnreadable({ name }: Provider): string {
  return `The keys of ${name} were saved under another secret; give every Forge process the same FORGE_SECRET, or enter them again on the Providers screen.`;
}
