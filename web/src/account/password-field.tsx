import "./account.css";
import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/button";
import { Field } from "../ui/controls";

interface PasswordFieldProps {
  label: string;
  hint?: string;
  autocomplete: "current-password" | "new-password";
  value: string;
  onInput(value: string): void;
}

/** A password that its owner can look at, to find a slip of the finger. */
export function PasswordField(props: PasswordFieldProps) {
  const [shown, setShown] = useState(false);
  return (
    <div class="password-field">
      <Field {...props} type={shown ? "text" : "password"} required />
      <Button
        kind="quiet small"
        icon={shown ? EyeOff : Eye}
        label={t(shown ? "account-hide-password" : "account-show-password")}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}
