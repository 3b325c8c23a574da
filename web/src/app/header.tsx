import "./header.css";
import { ChevronDown, CircleUserRound, Menu, Settings, ShieldCheck, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useEvent } from "../lib/hooks";
import { useStore } from "../lib/store";
import { profileLink } from "../play/player-name";
import { Button, IconButton } from "../ui/button";
import logo from "./logo.svg";
import { address } from "./router";
import { type Link, nearest, sectionsFor } from "./sections";
import { isShutOut, session, signInLink, useMe } from "./session";

/** On a narrow screen one menu holds all the groups. */
const ALL = "all";

export function Header() {
  const url = useStore(address);
  const current = useStore(session);
  const shutOut = current && isShutOut(current);
  const { own, groups } = shutOut ? { own: [], groups: [] } : sectionsFor(current?.user ?? null);
  const here = nearest([...own, ...groups.flatMap(({ links }) => links)], url.pathname);
  const { open, opener } = useMenus();
  const anchor = (link: Link) => (
    <a key={link.path} href={link.path} aria-current={link === here ? "page" : undefined}>
      {link.label}
    </a>
  );
  return (
    <header class="bar site-header">
      <a class="bar brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        {t("app-name")}
      </a>
      {!shutOut && (
        <button class="button quiet icon menu-toggle" aria-label={t("shell-menu")} {...opener(ALL)}>
          {open === ALL ? <X /> : <Menu />}
        </button>
      )}
      <nav class={open === ALL ? "open" : ""} aria-label={t("shell-sections")}>
        {own.map(anchor)}
        {groups.map(({ label, links }) => (
          <div key={label} class="nav-group">
            <button class={here && links.includes(here) ? "here" : ""} {...opener(label)}>
              {label}
              <ChevronDown />
            </button>
            <div class="nav-links">
              <p class="label">{label}</p>
              {links.map(anchor)}
            </div>
          </div>
        ))}
      </nav>
      <div class="bar site-tools">
        <AccountLinks url={url} />
        <IconButton icon={Settings} label={t("shell-settings")} href="/settings" />
      </div>
    </header>
  );
}

/** One menu is open at a time, until a link is followed, Escape is pressed, or the pointer or focus goes elsewhere. */
function useMenus() {
  const [shown, show] = useState<{ name: string; button: HTMLElement }>();
  const closeOutside = ({ target }: Event) => {
    const menu = shown?.button.nextElementSibling;
    if (shown && ![shown.button, menu].some((part) => part?.contains(target as Node))) show(undefined);
  };
  useEvent("pointerdown", closeOutside);
  useEvent("focusin", closeOutside);
  useEvent("popstate", () => show(undefined));
  useEvent("click", ({ target }) => {
    if (!shown || !(target instanceof HTMLAnchorElement)) return;
    // The link is about to be hidden, and the keyboard must not be left nowhere.
    document.querySelector("main")?.focus({ preventScroll: true });
    show(undefined);
  });
  useEvent("keydown", ({ key }) => {
    if (key !== "Escape") return;
    shown?.button.focus();
    show(undefined);
  });
  const opener = (name: string) => ({
    type: "button" as const,
    "aria-expanded": shown?.name === name,
    onClick: ({ currentTarget: button }: { currentTarget: HTMLElement }) =>
      show(shown?.name === name ? undefined : { name, button }),
  });
  return { open: shown?.name, opener };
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
