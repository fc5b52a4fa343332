import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Fault({ message }: { message: string | undefined }): ReactNode {
  if (!message) return null;
  return (
    <div className="welcome-fault" role="alert">
      <CircleAlert size={15} aria-hidden />
      {message}
    </div>
  );
}
