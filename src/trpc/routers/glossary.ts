import { router } from '@/trpc/init';

export const glossaryRouter = router({});
