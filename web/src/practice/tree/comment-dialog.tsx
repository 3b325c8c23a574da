import { useState } from "preact/hooks";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { words } from "../../words/practice";
import { nodeAt, numberOf, type Place, withNotes } from "./study";

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];

interface CommentProps {
  place: Place;
  onSave(place: Place): void;
  onClose(): void;
}

export function CommentDialog({ place, onSave, onClose }: CommentProps) {
  const node = nodeAt(place.study, place.at);
  const [comment, setComment] = useState(node.comment);
  const [mark, setMark] = useState(node.glyphs.find((glyph) => MARKS.includes(glyph)) ?? "");
  const move = node.san && `${numberOf(place.study, place.at)} ${node.san}`;

  async function save() {
    const glyphs = [mark, ...node.glyphs.filter((glyph) => !MARKS.includes(glyph))].filter(Boolean);
    onSave(withNotes(place, { comment: comment.trim(), glyphs }));
    onClose();
  }

  return (
    <Dialog title={words.comment.title(move)} onClose={onClose}>
      <Form action={words.comment.save} onSubmit={save}>
        <textarea
          class="input"
          rows={4}
          aria-label={words.comment.text}
          value={comment}
          onInput={(event) => setComment(event.currentTarget.value)}
        />
        {move && (
          <Choice
            label={words.comment.mark}
            options={["", ...MARKS].map((value) => ({ value, label: value || words.comment.noMark }))}
            value={mark}
            onChange={setMark}
          />
        )}
      </Form>
    </Dialog>
  );
}
