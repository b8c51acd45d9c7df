"use client";

import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { MIN_PASSWORD_LENGTH } from "@/domain/accounts/password-rules";

/** Named `password`. It can be shown, which catches a slip better than typing it twice. */
export function NewPasswordField({ label = "Password" }: { label?: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}>
      <div className="relative">
        <Input
          name="password"
          type={shown ? "text" : "password"}
          autoComplete="new-password"
          required
          minLength={MIN_PASSWORD_LENGTH}
          spellCheck={false}
          className="pr-9"
        />
        <IconButton
          label={shown ? "Hide what you type" : "Show what you type"}
          onClick={() => setShown(!shown)}
          className="absolute top-0.5 right-0.5"
        >
          {shown ? <EyeOff /> : <Eye />}
        </IconButton>
      </div>
    </Field>
  );
}
