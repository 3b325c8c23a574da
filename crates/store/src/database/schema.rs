//! How the tables hang together, as the database itself tells, so that a new one cannot be forgotten.

use crate::{Result, Store};

const SQLITE_REFERENCES: &str = r#"SELECT t.name AS child, group_concat(k."from") AS columns, k."table" AS parent,
    group_concat(COALESCE(k."to", 'id')) AS keys, k.on_delete = 'CASCADE' AS cascades
    FROM sqlite_master t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' GROUP BY t.name, k.id"#;
const POSTGRES_REFERENCES: &str = "SELECT t.relname::text AS child, string_agg(c.attname::text, ',') AS columns,
    parent.relname::text AS parent, string_agg(p.attname::text, ',') AS keys, (k.confdeltype = 'c')::int::bigint AS cascades
    FROM pg_constraint k JOIN pg_class t ON t.oid = k.conrelid JOIN pg_class parent ON parent.oid = k.confrelid
    CROSS JOIN unnest(k.conkey, k.confkey) AS pair (own, other)
    JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum = own JOIN pg_attribute p ON p.attrelid = parent.oid AND p.attnum = other
    JOIN pg_namespace s ON s.oid = t.relnamespace WHERE s.nspname = current_schema()
    GROUP BY k.oid, t.relname, parent.relname, k.confdeltype";

const SQLITE_KEYS: &str = r#"SELECT t.name, group_concat(c.name, ' ')
    FROM sqlite_master t, pragma_index_list(t.name) i, pragma_index_info(i.name) c
    WHERE t.type = 'table' AND i."unique" GROUP BY i.name"#;
const POSTGRES_KEYS: &str = "SELECT t.relname::text, string_agg(c.attname::text, ' ')
    FROM pg_index i JOIN pg_class t ON t.oid = i.indrelid JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum = ANY (i.indkey)
    JOIN pg_namespace s ON s.oid = t.relnamespace WHERE s.nspname = current_schema() AND i.indisunique
    GROUP BY i.indexrelid, t.relname";

/// A foreign key. Its lists of columns have commas between them.
pub(crate) struct Reference {
    pub child: String,
    pub columns: String,
    pub parent: String,
    pub keys: String,
    /// The child's row is deleted with the parent's.
    pub cascades: bool,
}

from_row!(Reference { child, columns, parent, keys, cascades });

/// A table, and columns in which no two of its rows agree.
pub(crate) type UniqueKey = (String, Vec<String>);

impl Store {
    pub(crate) async fn references(&self) -> Result<Vec<Reference>> {
        let sql = if self.is_shared() { POSTGRES_REFERENCES } else { SQLITE_REFERENCES };
        query!(sql).all(&self.readers).await
    }

    pub(crate) async fn unique_keys(&self) -> Result<Vec<UniqueKey>> {
        let sql = if self.is_shared() { POSTGRES_KEYS } else { SQLITE_KEYS };
        query!(sql).all(&self.readers).await
    }
}
