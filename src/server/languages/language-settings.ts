import { z } from 'zod';
import { oneLine } from '@/domain/document/plain-text';
import { canonicalLanguageCode } from '@/domain/languages';

const REGIONS = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const CURRENCIES = new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' });
/** Codes that have a name and are no country's. */
const NO_COUNTRIES = new Set(['EU', 'EZ', 'UN', 'QO', 'XA', 'XB', 'ZZ', 'UK']);

const isCountry = (code: string): boolean => /^[A-Z]{2}$/.test(code) && !NO_COUNTRIES.has(code) && !!REGIONS.of(code);

function isHreflang(tag: string): boolean {
  if (!tag) return false;
  const { region, baseName, language, script } = new Intl.Locale(tag);
  return (!region || isCountry(region)) && baseName === [language, script, region].filter(Boolean).join('-');
}

const upperCase = z.string().trim().toUpperCase();
const SAMPLE_RANGE = 'The sample is a whole number of percent from 0 to 100.';

/** One row of the localization matrix. */
export const languageSettingsSchema = z.object({
  hreflang: z
    .string()
    .transform((tag) => canonicalLanguageCode(tag) ?? '')
    .refine(
      isHreflang,
      'Search engines do not know that hreflang code; use a language and perhaps a country, as in es-MX.',
    ),
  country: upperCase.refine(
    (code) => code === '' || isCountry(code),
    'That is not a country code; use two letters as in DE or GB, or leave it empty.',
  ),
  currency: upperCase.refine(
    (code) => code === '' || (/^[A-Z]{3}$/.test(code) && !!CURRENCIES.of(code)),
    'That is not a currency code; use three letters as in EUR or PLN, or leave it empty.',
  ),
  city: z.string().max(100, 'Keep the city under 100 characters.').transform(oneLine),
  formality: z.enum(['formal', 'informal']),
  direction: z.enum(['ltr', 'rtl']),
  reviewPolicy: z.enum(['all', 'flagged']),
  samplePercent: z.int(SAMPLE_RANGE).min(0, SAMPLE_RANGE).max(100, SAMPLE_RANGE),
});

export type LanguageSettings = z.infer<typeof languageSettingsSchema>;
