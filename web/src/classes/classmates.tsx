import { Swords } from "lucide-preact";
import { useMe } from "../app/session";
import { t } from "../i18n";
import { withQuery } from "../lib/http";
import { profileLink } from "../play/player-name";
import { Button } from "../ui/button";
import { Section } from "../ui/page";
import type { ClassProps } from "./tabs";

/** Those who are here come first. */
export function Classmates({ view }: ClassProps) {
  const me = useMe();
  const others = view.pupils.filter(({ name }) => name !== me?.name);
  others.sort((a, b) => Number(b.present) - Number(a.present));
  return (
    <Section title={t("class-classmates")} intro={t("class-private")}>
      <ul class="list">
        {others.map(({ name, present }) => (
          <li key={name}>
            <a class="player-name grow" href={profileLink(name)}>
              {name}
            </a>
            {present && (
              <Button
                kind="small"
                icon={Swords}
                label={t("profile-challenge")}
                href={withQuery("/online", { challenge: name })}
              />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
