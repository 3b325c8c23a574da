import "./account.css";
import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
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
      <button type="button" class="button quiet small" onClick={() => setShown(!shown)}>
        {shown ? <EyeOff /> : <Eye />}
        {shown ? t("account-hide-password") : t("account-show-password")}
      </button>
    </div>
  );
}
