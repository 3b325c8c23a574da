import { useState } from "preact/hooks";
import { realNames } from "../app/real-names";
import { api, type Color, type ReviewAbout, type ReviewView } from "../generated";
import { t } from "../i18n";
import { Choice } from "../ui/controls";
import { FormDialog } from "../ui/form";

interface SideProps {
  about: ReviewAbout;
  onChanged(review: ReviewView): void;
  onClose(): void;
}

/** Corrects which side of an imported game is the user's. */
export function SideDialog({ about, onChanged, onClose }: SideProps) {
  const [side, setSide] = useState(about.you);
  const save = () => api.reviews.setSide(about.id, { side }).then(onChanged);
  const options: { value: Color | null; label: string }[] = [
    { value: "white", label: t("color-name", { color: "white" }) },
    { value: "black", label: t("color-name", { color: "black" }) },
    { value: null, label: t("review-side-neither") },
  ];
  return (
    <FormDialog title={t("review-side-title")} onClose={onClose} action={t("save")} onSubmit={save}>
      <p class="muted">{t("review-side-intro", realNames(about.players))}</p>
      <Choice label={t("review-side-label")} options={options} value={side} onChange={setSide} />
    </FormDialog>
  );
}
