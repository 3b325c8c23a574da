import "./styles/index.css";
import { options, render } from "preact";
import { App } from "./app/app";
import { followPerson, moveToServer } from "./app/person";
import { applyAppearance } from "./app/preferences";
import { followLinks } from "./app/router";
import { followLanguage, loadPreferencesOnSignIn } from "./app/saved-preferences";
import { connectToSite } from "./app/site";
import type { LessonProgress } from "./generated";
import { direction, language } from "./i18n/language";
import { addProgress } from "./learn/progress";
import { RELEASED, uploadReleased } from "./practice/boards/released";
import { followDownloads } from "./ui/downloads";
import { ignoreSecondTaps } from "./ui/taps";

// Effects would otherwise wait for the next frame, and a quick key or click would meet a page not yet set up.
options.requestAnimationFrame = (effects) => queueMicrotask(effects);

Object.assign(document.documentElement, { lang: language, dir: direction });
applyAppearance();
followPerson();
moveToServer<LessonProgress>("lessons", addProgress);
loadPreferencesOnSignIn();
followLanguage();
moveToServer(RELEASED, uploadReleased);
connectToSite();
followLinks();
followDownloads();
ignoreSecondTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
