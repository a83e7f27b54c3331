import { setTimeout as sleep } from 'node:timers/promises';
import { JobBlocked, JobDeferred } from '@/domain/jobs';
import type { Fault } from '@/domain/models/classify-error';
import { describeFault } from '@/server/models/describe-fault';
import type { Route } from '@/server/models/load-setup';
import type { Answer } from '@/server/models/wire/call-model';
import type { Acquaintance } from './place-call';
import { leastAllowance, type Question } from './question';
import {
  GENERATION_FAILED,
  GenerationFailed,
  LONGEST_SLEEP_SECONDS,
  LOOK_AGAIN_SECONDS,
  type Setback,
} from './setbacks';

/** Undefined means: ask again. */
type Ending = Setback | { kind: 'too_long' } | undefined;
type FaultHandler = (answer: Answer, call: { hadSampling: boolean; isProbe: boolean }) => Promise<Ending>;

/** With one reply in five spoiled, six in a row are one request in 15,000. */
const MOST_TRIES = 6;
const MOST_THROTTLES = 10;
const MOST_DOUBLINGS = 2;
const FIRST_PAUSE_MS = 50;
/** Calls that time out are not repeated for hours. */
const PATIENCE_MS = 600_000;
const ABOUT_ALLOWANCE = /max_?(?:completion_?|output_?)?tokens/i;

/** Decides, for one question to one model, what follows each answer that gave no reply. */
export function meetFaults(question: Question, { name, provider, model }: Route, known: Acquaintance): FaultHandler {
  const { prompt, request, scope } = question;
  const deadline = performance.now() + PATIENCE_MS;
  const count = { tries: 0, throttles: 0, doublings: 0, keys: 0 };

  /** The provider may take the request with a smaller allowance, or without a temperature. */
  function simplify({ detail }: Fault, hadSampling: boolean): boolean {
    if (ABOUT_ALLOWANCE.test(detail) && prompt.maxOutputTokens > leastAllowance(request)) {
      prompt.maxOutputTokens = leastAllowance(request);
      return true;
    }
    // If it is refused without one too, the temperature was not to blame.
    if (hadSampling) known.modelsWithoutSampling.add(model);
    else known.modelsWithoutSampling.delete(model);
    return hadSampling;
  }

  return async (answer, { hadSampling, isProbe }) => {
    if (!('detail' in answer)) {
      // Reasoning used up the allowance.
      if (++count.doublings > MOST_DOUBLINGS) return { kind: 'too_long' };
      prompt.maxOutputTokens *= 2;
      return undefined;
    }
    const { kind, waitSeconds = 0 } = answer;
    const message = describeFault(provider, model, answer);
    switch (kind) {
      case 'filtered':
        question.refusals.push({ model: name, problem: answer.detail });
        return undefined;
      case 'bad_key':
      case 'no_credit':
        // The ledger now knows whether another key is left.
        return ++count.keys > provider.keys.length + 1
          ? new JobDeferred('PROVIDER_STOPPED', message, LOOK_AGAIN_SECONDS)
          : undefined;
      case 'throttled':
        return ++count.throttles < MOST_THROTTLES
          ? undefined
          : new JobDeferred('RATE_LIMITED', message, waitSeconds || 30);
      case 'rejected':
        return simplify(answer, hadSampling) ? undefined : new JobBlocked(GENERATION_FAILED, message);
      case 'unknown_model':
        return simplify(answer, hadSampling) ? undefined : new JobDeferred('NO_MODEL', message, LOOK_AGAIN_SECONDS);
      case 'unusable':
        return ++count.tries < MOST_TRIES ? undefined : new GenerationFailed(message);
      default:
        if (waitSeconds > LONGEST_SLEEP_SECONDS) return new JobDeferred('PROVIDER_DOWN', message, waitSeconds);
        if (!isProbe && ++count.tries < MOST_TRIES && performance.now() < deadline) {
          const pause = FIRST_PAUSE_MS * 2 ** (count.tries - 1) * (0.5 + Math.random());
          return sleep(Math.max(waitSeconds * 1000, pause), undefined, { signal: scope.signal });
        }
        // A wrong address will not pass by itself, so a person is told at once.
        return kind === 'unreachable' && !known.hasAnswered
          ? new JobDeferred('PROVIDER_STOPPED', message, 60)
          : new GenerationFailed(message);
    }
  };
}
