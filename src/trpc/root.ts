import { router } from './init';
import { accountsRouter } from './routers/accounts';
import { articlesRouter } from './routers/articles';
import { changesRouter } from './routers/changes';
import { digestsRouter } from './routers/digests';
import { enginesRouter } from './routers/engines';
import { filesRouter } from './routers/files';
import { glossaryRouter } from './routers/glossary';
import { imagesRouter } from './routers/images';
import { jobsRouter } from './routers/jobs';
import { knowledgeRouter } from './routers/knowledge';
import { languagesRouter } from './routers/languages';
import { libraryRouter } from './routers/library';
import { linksRouter } from './routers/links';
import { liveRouter } from './routers/live';
import { modelsRouter } from './routers/models';
import { notificationsRouter } from './routers/notifications';
import { peopleRouter } from './routers/people';
import { planRouter } from './routers/plan';
import { projectsRouter } from './routers/projects';
import { providersRouter } from './routers/providers';
import { publishingRouter } from './routers/publishing';
import { qualityRouter } from './routers/quality';
import { readerRouter } from './routers/reader';
import { reviewRouter } from './routers/review';
import { searchRouter } from './routers/search';
import { siteRouter } from './routers/site';
import { sourcesRouter } from './routers/sources';
import { spendingRouter } from './routers/spending';
import { syncRouter } from './routers/sync';
import { systemRouter } from './routers/system';
import { titlesRouter } from './routers/titles';
import { writingRouter } from './routers/writing';

export const appRouter = router({
  accounts: accountsRouter,
  articles: articlesRouter,
  changes: changesRouter,
  digests: digestsRouter,
  engines: enginesRouter,
  files: filesRouter,
  glossary: glossaryRouter,
  images: imagesRouter,
  jobs: jobsRouter,
  knowledge: knowledgeRouter,
  languages: languagesRouter,
  library: libraryRouter,
  links: linksRouter,
  live: liveRouter,
  models: modelsRouter,
  notifications: notificationsRouter,
  people: peopleRouter,
  plan: planRouter,
  projects: projectsRouter,
  providers: providersRouter,
  publishing: publishingRouter,
  quality: qualityRouter,
  reader: readerRouter,
  review: reviewRouter,
  search: searchRouter,
  site: siteRouter,
  sources: sourcesRouter,
  spending: spendingRouter,
  sync: syncRouter,
  system: systemRouter,
  titles: titlesRouter,
  writing: writingRouter,
});

export type AppRouter = typeof appRouter;
