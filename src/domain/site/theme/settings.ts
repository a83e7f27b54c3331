import { z } from 'zod';
import { SURFACES } from './surfaces';
import { WORD_NAMES } from './words';

function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
}

/** Links take this colour, so it must reach WCAG's contrast of 4.5. */
function colourOn(surface: string, fallback: string, remedy: string): z.ZodDefault<z.ZodString> {
  return z
    .string()
    .regex(/^#[\da-f]{6}$/i, { error: 'That is not a colour; write it like #9c2f1b.', abort: true })
    .refine((colour) => Math.abs(Math.log(luminance(colour) / luminance(surface))) >= Math.log(4.5), remedy)
    .default(fallback);
}

const code = z.string().max(20_000, 'Extra CSS and head tags take 20,000 characters each; shorten the text.');

export const themeSchema = z.object({
  /** Empty is the project's name. */
  name: z.string().trim().max(200, 'Keep the site’s name under 200 characters.').default(''),
  /** A stored image's name. */
  logo: z.string().max(200).nullable().default(null),
  accent: colourOn(SURFACES.light, '#9c2f1b', 'Links in that colour are too pale to read; choose a darker one.'),
  darkAccent: colourOn(SURFACES.dark, '#f0a184', 'Links in that colour vanish in dark mode; choose a lighter one.'),
  css: code.default(''),
  head: code.default(''),
  labelsMachineText: z.boolean().default(true),
  /** The editors' own wording, by language. */
  words: z.record(z.string(), z.partialRecord(z.enum(WORD_NAMES), z.string().max(300))).default({}),
});

export type Theme = z.infer<typeof themeSchema>;
