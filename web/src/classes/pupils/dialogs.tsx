import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type PupilView } from "../../generated";
import { t } from "../../i18n";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/button";
import { Field, Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Await } from "../../ui/states";
import { dropCards } from "../cards/kept";
import type { ClassProps } from "../tabs";
import { Checklist } from "./checklist";

type DialogProps = ClassProps & { onClose(): void };

export function PupilDialog({ view, reload, pupil, onClose }: DialogProps & { pupil: PupilView }) {
  const name = pupil.realName ?? pupil.name;
  const [realName, setRealName] = useState(name);
  const [deleting, setDeleting] = useState(false);
  const rename = () => api.classes.renamePupil(view.id, pupil.name, { realName }).then(reload).then(onClose);
  async function remove() {
    await api.classes.deletePupil(view.id, pupil.name);
    dropCards([pupil]);
    reload();
    onClose();
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {deleting ? (
        <Form action={t("class-delete-pupil")} tone="destructive" onSubmit={remove}>
          <p>{t("class-delete-pupil-warning", { name })}</p>
        </Form>
      ) : (
        <>
          <Form action={t("save")} onSubmit={rename}>
            <Field label={t("class-real-name")} required value={realName} onInput={setRealName} />
          </Form>
          <Button
            icon={Download}
            label={t("class-export-pupil")}
            href={api.classes.exportPupil(view.id, pupil.name)}
            download
          />
          <Button label={t("class-delete-pupil")} onClick={() => setDeleting(true)} />
        </>
      )}
    </Dialog>
  );
}

export function MoveDialog({ view, reload, onClose }: DialogProps) {
  // The ticks are by place, so the list must not change under them.
  const [pupils] = useState(view.pupils);
  const [ticks, setTicks] = useState<boolean[]>([]);
  const [chosen, setChosen] = useState<string>();
  const classes = useLoad(async () =>
    (await api.classes.list()).filter(({ id, archived }) => id !== view.id && !archived),
  );
  const to = chosen ?? classes.value?.[0]?.id;
  async function move(to: string) {
    const moving = pupils.filter((_, place) => ticks[place]);
    await api.classes.movePupils(view.id, { pupils: moving.map(({ name }) => name), to });
    reload();
    onClose();
  }
  return (
    <Dialog title={t("class-move")} onClose={onClose}>
      <p class="muted">{t("class-move-text")}</p>
      <Await loaded={classes}>
        {(others) =>
          to ? (
            <Form action={t("class-move")} onSubmit={() => move(to)}>
              <Select
                label={t("class-move-to")}
                options={Object.fromEntries(others.map(({ id, name }) => [id, name]))}
                value={to}
                onChange={setChosen}
              />
              <Checklist
                label={t("class-pupils")}
                names={pupils.map(({ name, realName }) => realName ?? name)}
                ticks={ticks}
                onChange={setTicks}
              />
              <Button kind="small" label={t("class-all")} onClick={() => setTicks(pupils.map(() => true))} />
            </Form>
          ) : (
            <p>{t("class-move-nowhere")}</p>
          )
        }
      </Await>
    </Dialog>
  );
}
