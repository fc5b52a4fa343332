import { Copy } from "lucide-react";
import type { LinkAddress } from "../../../host/contract.ts";
import { DEFAULT_LINK_PORT } from "../../../schemas/link.ts";
import { attach, useLink } from "../../model/attach/attachment.ts";
import { Button, Field, IconButton, NumberField, toast } from "../../ui/index.ts";

function codeFor({ address, token }: LinkAddress): string {
  const where = address.endsWith(`:${DEFAULT_LINK_PORT}`) ? "" : `, address: "${address}"`;
  return `import { linkToEditor } from "@sortie/runtime/link";\nconst link = linkToEditor(runtime, { token: "${token}"${where} });`;
}

function Copyable({ label, text }: { label: string; text: string }) {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast("Copied."),
      () => toast("Could not copy. Select the text instead.", "error"),
    );
  return (
    <Field label={label}>
      <output aria-label={label}>{text}</output>
      <IconButton small icon={Copy} label={`Copy the ${label.toLowerCase()}`} onClick={copy} />
    </Field>
  );
}

/** What a game needs in order to connect. */
export function Instructions() {
  const { listening, port, problem } = useLink();
  return (
    <div className="link-instructions">
      <strong>{listening ? "Waiting for a game" : "Cannot wait for a game"}</strong>
      {problem && (
        <p className="message" data-severity="error" role="alert">
          {problem}
        </p>
      )}
      {listening && (
        <>
          <p className="muted">Add this code to your game and run it on this computer. The token stays the same.</p>
          <Copyable label="Code" text={codeFor(listening)} />
          <Copyable label="Token" text={listening.token} />
          <Copyable label="Address" text={listening.address} />
        </>
      )}
      <Field label="Port">
        <NumberField label="Port" value={port} whole min={0} max={65_535} onCommit={(next) => void attach(next)} />
        {!listening && <Button onClick={() => void attach()}>Try again</Button>}
      </Field>
    </div>
  );
}
