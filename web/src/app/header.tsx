import { CircleUserRound, Menu, Settings, ShieldCheck, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useStore } from "../lib/store";
import { profileLink } from "../play/player-name";
import { Button, IconButton } from "../ui/button";
import logo from "./logo.svg";
import { address } from "./router";
import { sections } from "./routes";
import { isShutOut, session, signInLink, useMe } from "./session";

export function Header() {
  const url = useStore(address);
  const current = useStore(session);
  const shutOut = current && isShutOut(current);
  // Remembering where the menu was opened closes it on the way to any other page.
  const [openedAt, setOpenedAt] = useState<URL>();
  const open = openedAt === url;
  return (
    <header class="bar site-header">
      <a class="bar brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        {t("app-name")}
      </a>
      <nav class={open ? "open" : ""} aria-label={t("shell-sections")}>
        {(shutOut ? [] : sections).map(({ path, label }) => (
          <a key={path} href={path} aria-current={url.pathname.startsWith(path) ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div class="bar site-tools">
        <AccountLinks url={url} />
        <IconButton icon={Settings} label={t("shell-settings")} href="/settings" />
        {!shutOut && (
          <button
            type="button"
            class="button quiet icon menu-toggle"
            aria-label={t("shell-menu")}
            aria-expanded={open}
            onClick={() => setOpenedAt(open ? undefined : url)}
          >
            {open ? <X /> : <Menu />}
          </button>
        )}
      </div>
    </header>
  );
}

function AccountLinks({ url }: { url: URL }) {
  const me = useMe();
  if (me === undefined) return null;
  return (
    <>
      {(!me || me.guest) && (
        <Button kind="small account-link" label={t("shell-sign-in")} href={signInLink(url)} />
      )}
      {me && (
        <a
          class={`button quiet ${me.guest ? "icon" : "account-link"}`}
          href={profileLink(me.name)}
          title={t("shell-my-games")}
        >
          <CircleUserRound />
          <span class={me.guest ? "visually-hidden" : "one-line"}>
            {me.guest ? t("shell-my-games") : me.name}
          </span>
        </a>
      )}
      {me?.admin && <IconButton icon={ShieldCheck} label={t("shell-admin")} href="/admin" />}
    </>
  );
}
