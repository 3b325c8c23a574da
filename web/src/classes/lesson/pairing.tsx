import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { Diagram } from "../../board/diagram";
import { positionAfter } from "../../board/placement";
import { api, type ClassView, type GameSetup } from "../../generated";
import { t } from "../../i18n";
import { dotted } from "../../i18n/format";
import { useTask } from "../../lib/hooks";
import { ClockField, RatedField, STANDARD_SETUP, termsAgainstRating } from "../../play/setup-fields";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { Section } from "../../ui/page";
import { Problem } from "../../ui/states";
import { PositionDialog } from "../position-dialog";
import type { LessonProps } from "./use-lesson";

const FIRST_SETUP: GameSetup = { ...STANDARD_SETUP, clock: "10+0", rated: true };

/** Those who are present and free are ticked, until the teacher says otherwise. */
export function Pairing({ lesson, pupils }: LessonProps & { pupils: ClassView["pupils"] }) {
  const { classId, present, playing } = lesson;
  const [setup, setSetup] = useState(lesson.setup ?? FIRST_SETUP);
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [isChoosing, setChoosing] = useState(false);
  const task = useTask();

  const isTicked = (name: string) => !playing.includes(name) && (ticks.get(name) ?? present.includes(name));
  const chosen = pupils.map(({ name }) => name).filter(isTicked);
  // The boards then move up into view.
  const areAllBusy = playing.length > 0 && chosen.length === 0 && present.every((it) => playing.includes(it));
  const fields = { setup, onChange: (change: Partial<GameSetup>) => setSetup({ ...setup, ...change }) };
  const rated = setup.rated && !termsAgainstRating(setup);
  const pair = () =>
    lesson.change(
      api.lesson.pair(classId, { after: lesson.round, pupils: chosen, setup: { ...setup, rated } }),
    );

  const intro = dotted(
    t("lesson-present", { present: present.length, all: pupils.length }),
    playing.length > 0 && t("lesson-playing", { playing: playing.length }),
    chosen.length % 2 === 1 && t("lesson-odd"),
  );
  const button = (
    <Button
      kind="primary"
      icon={Swords}
      label={t("lesson-pair", { pupils: chosen.length })}
      disabled={chosen.length === 0}
      onClick={() => task.run(pair)}
    />
  );
  return (
    <Section title={t("lesson-round")} intro={intro} actions={button}>
      <Problem message={task.error} />
      {!areAllBusy && (
        <div class="class-pairing">
          <ul aria-label={t("lesson-who-plays")}>
            {pupils.map(({ name, realName }) => (
              <li key={name}>
                <label class="bar" data-present={present.includes(name)}>
                  <input
                    type="checkbox"
                    checked={isTicked(name)}
                    disabled={playing.includes(name)}
                    onChange={(event) => setTicks(new Map(ticks).set(name, event.currentTarget.checked))}
                  />
                  <bdi class="one-line">{realName ?? name}</bdi>
                </label>
              </li>
            ))}
          </ul>
          <div class="stack">
            <ClockField {...fields} />
            <Choice<GameSetup["variant"] | "position">
              label={t("play-start")}
              options={[
                { value: "standard", label: t("play-standard") },
                { value: "chess960", label: t("play-chess960") },
                { value: "position", label: t("task-add-position") },
              ]}
              value={isChoosing || setup.fen ? "position" : setup.variant}
              onChange={(start) =>
                start === "position" ? setChoosing(true) : fields.onChange({ variant: start, fen: null })
              }
            />
            {setup.fen && (
              <div class="bar chosen-position">
                <Diagram fen={setup.fen} />
                <Button kind="small" label={t("position-change")} onClick={() => setChoosing(true)} />
              </div>
            )}
            <RatedField {...fields} />
          </div>
        </div>
      )}
      {isChoosing && (
        <PositionDialog
          classId={classId}
          title={t("play-start")}
          action={t("position-use")}
          fen={setup.fen}
          onChoose={(line) => fields.onChange({ variant: "standard", fen: positionAfter(line).fen })}
          onClose={() => setChoosing(false)}
        />
      )}
    </Section>
  );
}
