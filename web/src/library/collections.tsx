import { Download, LibraryBig, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMe } from "../app/session";
import { api, type CollectionView, type LibraryOverview } from "../generated";
import { t } from "../i18n";
import { dotted } from "../i18n/format";
import { withQuery } from "../lib/http";
import { IconButton } from "../ui/button";
import { Field } from "../ui/controls";
import { FormDialog } from "../ui/form";
import { Section } from "../ui/page";
import { Empty } from "../ui/states";

/** More than this would not fit the page's memory, where a download's refusal can be shown. */
const MOST_FETCHED_GAMES = 20_000;

interface DialogProps {
  collection: CollectionView;
  onChange(): void;
  onClose(): void;
}

export function Collections({ overview, onChange }: { overview: LibraryOverview; onChange(): void }) {
  const { collections, mayAddReference } = overview;
  const [open, setOpen] = useState<{ Dialog: typeof EditDialog; collection: CollectionView }>();
  const me = useMe();
  return (
    <Section title={t("library-collections")}>
      {collections.length === 0 && <Empty icon={LibraryBig} message={t("library-no-collections")} />}
      <ul class="list">
        {collections.map((collection) => {
          const { id, name, games, reference, player } = collection;
          return (
            <li key={id} class="library-collection">
              <div class="grow">
                <a href={withQuery("/library", { source: id })}>{name}</a>
                <p class="muted small">
                  {dotted(
                    t("count-games", { count: games }),
                    t(reference ? "library-public" : "library-private"),
                    player && t("library-you-are", { player }),
                  )}
                </p>
              </div>
              <div class="bar">
                {me && (
                  <IconButton
                    icon={Download}
                    label={t("library-download", { name })}
                    href={fileOf(collection)}
                    download
                  />
                )}
                {(!reference || mayAddReference) && (
                  <>
                    <IconButton
                      icon={Pencil}
                      label={t("library-edit", { name })}
                      onClick={() => setOpen({ Dialog: EditDialog, collection })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={t("library-delete", { name })}
                      onClick={() => setOpen({ Dialog: DeleteDialog, collection })}
                    />
                  </>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {open && (
        <open.Dialog collection={open.collection} onChange={onChange} onClose={() => setOpen(undefined)} />
      )}
    </Section>
  );
}

/** The browser itself saves a link that names the host. */
function fileOf({ id, games }: CollectionView): string {
  return (games > MOST_FETCHED_GAMES ? location.origin : "") + api.library.export(id);
}

function EditDialog({ collection, onChange, onClose }: DialogProps) {
  const [name, setName] = useState(collection.name);
  const [player, setPlayer] = useState(collection.player ?? "");
  const save = () => api.library.change(collection.id, { name, player }).then(onChange);
  return (
    <FormDialog
      title={t("library-edit", { name: collection.name })}
      action={t("save")}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label={t("library-name")} required value={name} onInput={setName} />
      {!collection.reference && (
        <Field
          label={t("library-own-name")}
          hint={t("library-own-name-hint")}
          value={player}
          onInput={setPlayer}
        />
      )}
    </FormDialog>
  );
}

function DeleteDialog({ collection: { id, name, games }, onChange, onClose }: DialogProps) {
  const remove = () => api.library.remove(id).then(onChange);
  return (
    <FormDialog
      title={t("library-delete", { name })}
      action={t("delete")}
      tone="destructive"
      onSubmit={remove}
      onClose={onClose}
    >
      <p>{t("library-delete-warning", { count: games })}</p>
    </FormDialog>
  );
}
