-- A project with no row writes without sources.
CREATE TABLE knowledge_settings (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  writes_without_sources boolean NOT NULL
);

CREATE TABLE skills (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  name text NOT NULL,
  instructions text NOT NULL,
  -- Null while the skill is set aside.
  accepted_by text
);
CREATE INDEX skills_project ON skills (project_id);

-- What a whole draft was given, and which block cited what. Later revisions and translations find it by block id.
CREATE TABLE groundings (
  revision_id integer PRIMARY KEY REFERENCES generated_contents ON DELETE CASCADE,
  page_id integer NOT NULL,
  passages jsonb NOT NULL,
  blocks jsonb NOT NULL,
  skills text[] NOT NULL
);
CREATE INDEX groundings_page ON groundings (page_id);

-- The category has no foreign key: an issue keeps its place in its series when its topic goes.
CREATE TABLE digests (
  master_id integer PRIMARY KEY REFERENCES article_masters ON DELETE CASCADE,
  project_id integer NOT NULL,
  category_id integer,
  number integer NOT NULL,
  asset_ids integer[] NOT NULL,
  requested_by text NOT NULL,
  requested_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX digests_number ON digests (project_id, coalesce(category_id, 0), number);

-- A category goes when a project leaves the demo model. What people accepted for it then serves the whole project.
CREATE FUNCTION keep_knowledge() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE knowledge_assets asset SET category_id = NULL
  WHERE project_id = OLD.project_id AND category_id = OLD.id AND EXISTS (SELECT FROM projects WHERE id = OLD.project_id)
    AND NOT EXISTS (
      SELECT FROM knowledge_assets WHERE document_id = asset.document_id AND category_id IS NULL AND withdrawn_at IS NULL);
  RETURN OLD;
END $$;
CREATE TRIGGER categories_leave_knowledge BEFORE DELETE ON categories FOR EACH ROW EXECUTE FUNCTION keep_knowledge();
