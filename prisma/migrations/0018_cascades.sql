-- Deleting a project looks here once for each of its pages, and twice for each category.
CREATE INDEX regeneration_requests_page ON regeneration_requests (page_id);
CREATE INDEX knowledge_assets_category ON knowledge_assets (category_id);
