import { withoutIntentWords } from '@/domain/intents';

const FILLER =
  /\b(complete|ultimate|essential|simple|easy|quick|practical|guide|explained|beginners?|everything|need|know|20\d\d)\b/gi;
/** Search treats these as noise, but "before installing" and "after installing" are two subjects. */
const TELLING = /\b(before|after|during|off|up|down|not|no|why|when|where|who)\b/gi;

/** The words of a title that say what it is about, ready for stemming. */
export function subjectWords(title: string): string {
  return withoutIntentWords(title).replace(FILLER, ' ').replace(TELLING, '$1_').replaceAll('_', 'x');
}
