import { z } from 'zod';

/** A list of the console gives one row more than this where there are more. */
export const ROWS_SHOWN = 48;

export const listingSchema = z.object({
  search: z.string().trim().max(200).default(''),
  offset: z.int32().nonnegative().default(0),
});

export type Listing = z.infer<typeof listingSchema>;
