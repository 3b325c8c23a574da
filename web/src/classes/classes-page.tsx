import "./classes.css";
import { Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, navigate } from "../app/router";
import { signInLink, useMe } from "../app/session";
import { api, type ListedClass } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Button } from "../ui/button";
import { Field } from "../ui/controls";
import { Form } from "../ui/form";
import { EmptyPage, Page, Section } from "../ui/page";
import { Await } from "../ui/states";

export function ClassesPage() {
  const me = useMe();
  if (me?.teacher) return <OwnClasses />;
  return (
    <EmptyPage title={t("class-classes")} icon={Lock} message={t("class-for-teachers")}>
      {me?.class && <Button kind="primary" label={t("shell-my-class")} href={`/classes/${me.class}`} />}
      {(!me || me.guest) && (
        <Button kind="primary" label={t("shell-sign-in")} href={signInLink(address.get())} />
      )}
    </EmptyPage>
  );
}

function OwnClasses() {
  const classes = useLoad(() => api.classes.list());
  const [name, setName] = useState("");
  const create = async () => navigate(`/classes/${(await api.classes.create({ name })).id}`);
  return (
    <Page title={t("class-classes")} width="medium">
      <Await loaded={classes}>
        {(all) => (
          <>
            <ClassLinks classes={all.filter(({ archived }) => !archived)} />
            <Section title={t("class-new")} intro={t("class-new-intro")}>
              <Form action={t("class-create")} onSubmit={create}>
                <Field
                  label={t("class-name")}
                  placeholder={t("class-name-example")}
                  required
                  value={name}
                  onInput={setName}
                />
              </Form>
            </Section>
            {all.some(({ archived }) => archived) && <h2>{t("class-archive")}</h2>}
            <ClassLinks classes={all.filter(({ archived }) => archived)} />
          </>
        )}
      </Await>
    </Page>
  );
}

function ClassLinks({ classes }: { classes: ListedClass[] }) {
  return (
    <ul class="class-links">
      {classes.map(({ id, name }) => (
        <li key={id}>
          <a class="card" href={`/classes/${id}`}>
            {name}
          </a>
        </li>
      ))}
    </ul>
  );
}
