import { router } from '@/trpc/init';

export const peopleRouter = router({});
