import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../../../ui/fields.tsx";

export function NumberField(props: ComponentProps<typeof TextField>): ReactNode {
  return <TextField type="number" required {...props} />;
}
