import "./study.css";
import { ChevronLeft, ListOrdered, Presentation, Settings2, UserRoundPlus } from "lucide-preact";
import { ensurePlayer } from "../../app/session";
import { t } from "../../i18n";
import { IconButton } from "../../ui/button";
import { toastFailure } from "../../ui/toasts";
import { openChapter } from "../boards/open";
import type { DialogName } from "../tools";
import { changeRoom, chapterName, type Room, stopFollowing } from "./room";

export function chooseChapter(id: string): Promise<void> {
  stopFollowing();
  return openChapter(id);
}

export function StudyHeading({
  here,
  chapter,
  onOpen,
}: {
  here: Room;
  chapter: string;
  onOpen(dialog: DialogName): void;
}) {
  const { name, right } = here.about;
  const present = () => ensurePlayer().then(() => changeRoom({ presenting: !here.presenting }), toastFailure);
  return (
    <div class="study-heading">
      <div class="bar">
        <IconButton icon={ChevronLeft} label={t("study-to-list")} href="/studies" />
        <h2 class="grow one-line" title={name}>
          {name}
        </h2>
        {right !== "read" && (
          <IconButton
            icon={Presentation}
            label={t("study-present")}
            pressed={here.presenting}
            onClick={present}
          />
        )}
        {right === "own" && (
          <IconButton icon={UserRoundPlus} label={t("study-share")} onClick={() => onOpen("share")} />
        )}
        {right === "own" && (
          <IconButton icon={Settings2} label={t("study-settings")} onClick={() => onOpen("settings")} />
        )}
        {right === "read" && <span class="badge">{t("study-read-only")}</span>}
      </div>
      <div class="bar">
        <select
          class="input grow"
          aria-label={t("study-chapter")}
          value={chapter}
          onChange={(event) => chooseChapter(event.currentTarget.value).catch(toastFailure)}
        >
          {here.chapters.map(({ id }) => (
            <option key={id} value={id}>
              {chapterName(here, id)}
            </option>
          ))}
        </select>
        {right !== "read" && (
          <IconButton icon={ListOrdered} label={t("study-chapters")} onClick={() => onOpen("chapters")} />
        )}
      </div>
    </div>
  );
}
