import type { IncomingDocument } from '@/domain/library/document';
import { transact } from '@/server/database/unit-of-work';
import { storeDocuments } from '@/server/library/store-documents';
import { createProject } from '@/server/projects/create-project';
import { editor, testRuntime } from '@tests/support/runtime';

/** A project with one collector, and short ways to fill its tree and its library. */
export async function testLibrary() {
  const runtime = await testRuntime();
  const { db } = runtime;
  const project = await createProject(db, editor, { topic: 'Heating', languages: ['en', 'fr'], usesDemoModel: true });
  const projectId = project.id;
  const addCollector = (name: string) => db.source.create({ data: { projectId, name, kind: 'collector', config: {} } });
  const source = await addCollector('Wire');
  let count = 0;
  return {
    runtime,
    db,
    project,
    projectId,
    source,
    addCollector,
    addTopic: (name: string, parent?: { id: number; level: number }) =>
      db.category.create({
        data: {
          projectId,
          name,
          parentId: parent?.id,
          level: (parent?.level ?? 0) + 1,
          pillarQuality: 'hitl_approved',
        },
      }),
    store: (documents: Partial<IncomingDocument>[], into = source) =>
      transact(db, editor, (unit) =>
        storeDocuments(
          unit,
          into,
          documents.map((one) => ({ url: `https://a.example/${++count}`, title: '', text: `Text ${count}.`, ...one })),
        ),
      ),
  };
}
