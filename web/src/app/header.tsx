import { Menu, Settings, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useStore } from "../lib/store";
import { common } from "../words/common";
import { words } from "../words/shell";
import logo from "./logo.svg";
import { address } from "./router";
import { sections } from "./routes";

export function Header() {
  const url = useStore(address);
  // Remembering where the menu was opened closes it on the way to any other page.
  const [openedAt, setOpenedAt] = useState<URL>();
  const open = openedAt === url;
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        {common.name}
      </a>
      <nav class={open ? "open" : ""} aria-label={words.sections}>
        {sections.map(({ path, label }) => (
          <a key={path} href={path} aria-current={url.pathname.startsWith(path) ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div class="site-tools">
        <a class="button quiet icon" href="/settings" aria-label={words.settings} title={words.settings}>
          <Settings />
        </a>
        <button
          type="button"
          class="button quiet icon menu-toggle"
          aria-label={words.menu}
          aria-expanded={open}
          onClick={() => setOpenedAt(open ? undefined : url)}
        >
          {open ? <X /> : <Menu />}
        </button>
      </div>
    </header>
  );
}
