import { useState } from "preact/hooks";
import { api, type Color, type ReviewAbout, type ReviewView } from "../generated";
import { Choice } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { common } from "../words/common";
import { words as all } from "../words/review";

const words = all.side;

interface SideProps {
  about: ReviewAbout;
  onChanged(review: ReviewView): void;
  onClose(): void;
}

/** Corrects which side of an imported game is the user's. */
export function SideDialog({ about, onChanged, onClose }: SideProps) {
  const [side, setSide] = useState(about.you);
  async function save() {
    onChanged(await api.reviews.setSide(about.id, { side }));
    onClose();
  }
  const options: { value: Color | null; label: string }[] = [
    { value: "white", label: common.colors.white },
    { value: "black", label: common.colors.black },
    { value: null, label: words.neither },
  ];
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form action={words.save} onSubmit={save}>
        <p class="muted">{words.intro(about.players.white, about.players.black)}</p>
        <Choice label={words.label} options={options} value={side} onChange={setSide} />
      </Form>
    </Dialog>
  );
}
