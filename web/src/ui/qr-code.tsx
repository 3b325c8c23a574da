import { t } from "../i18n";

export function QrCode({ svg }: { svg: string }) {
  return <img class="qr-code" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={t("qr-code")} />;
}
