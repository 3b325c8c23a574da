import { Compass } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { loadWordsFor } from "../i18n/bundle";
import { useStore } from "../lib/store";
import { Button } from "../ui/button";
import { EmptyPage } from "../ui/page";
import { Failure, Loading } from "../ui/states";
import { matchPath } from "./match-path";
import { address, type PageProps } from "./router";
import { routes } from "./routes";

interface Shown {
  View: ComponentType<PageProps>;
  params: PageProps["params"];
  url: URL;
}

/** Shows the page that the address names. The old page stays until the new one's code has arrived. */
export function Outlet() {
  const url = useStore(address);
  const [shown, setShown] = useState<Shown>();
  useLayoutEffect(() => {
    void findPage(url)
      .catch(() => ({ View: Unreachable, params: {}, url }))
      .then((page) => address.get() === url && setShown(page));
  }, [url]);
  return shown ? <Visit key={shown.url.pathname} {...shown} /> : <Loading />;
}

async function findPage(url: URL): Promise<Shown> {
  await loadWordsFor(url.pathname);
  for (const route of routes) {
    const params = matchPath(route.path, url.pathname);
    if (params && (route.shape?.test(url.pathname) ?? true)) return { View: await route.load(), params, url };
  }
  return { View: NotFound, params: {}, url };
}

function Visit({ View, params, url }: Shown) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  useEffect(arrive, []);
  if (crash) return <Failure error={t("unexpected")} reload={() => location.reload()} />;
  return <View params={params} query={url.searchParams} />;
}

/** Does for a new page what a browser does on loading one: to the top, with the keyboard in the content. */
function arrive(): void {
  scrollTo(0, 0);
  if (document.activeElement?.closest(".site-header a"))
    document.querySelector("main")?.focus({ preventScroll: true });
}

function Unreachable() {
  return <Failure error={t("unreachable")} reload={() => location.reload()} />;
}

function NotFound() {
  return (
    <EmptyPage title={t("shell-not-found")} icon={Compass} message={t("shell-not-found-detail")}>
      <Button kind="primary" label={t("go-home")} href="/" />
    </EmptyPage>
  );
}
