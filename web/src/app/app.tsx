import "./shell.css";
import { t } from "../i18n";
import { Announcer } from "../ui/announcer";
import { Toasts } from "../ui/toasts";
import { Gate } from "./gate";
import { Header } from "./header";
import { Notices } from "./notices";
import { Outlet } from "./outlet";

export function App() {
  return (
    <>
      <a class="skip-link button primary" href="#content">
        {t("shell-skip")}
      </a>
      <Header />
      <main id="content" tabIndex={-1}>
        <Gate>
          <Outlet />
        </Gate>
      </main>
      <Notices />
      <Toasts />
      <Announcer />
    </>
  );
}
