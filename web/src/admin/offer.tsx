import { api } from "../generated";
import { t } from "../i18n";
import { type Loaded, useLoad } from "../lib/hooks";
import { Button } from "../ui/button";

/** Whether this browser may make the first administrator. Only one that the program itself has led here need ask. */
export function useSetupOffer(): Loaded<boolean> {
  return useLoad(async () => document.cookie.includes("tabiya_owner_") && api.setup.isOffered());
}

/** It stands aside and asks nothing, since most people only want to play. */
export function SetupOffer() {
  return useSetupOffer().value ? <Button label={t("setup-offer")} href="/setup" onward /> : null;
}
