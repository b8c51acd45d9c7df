import { useEffect, useEffectEvent } from "react";

/** Takes files that are pasted or dropped anywhere on the page, unless a dialog is open. */
export function usePageFiles(onFiles: (files: File[]) => void): void {
  const take = useEffectEvent((event: ClipboardEvent | DragEvent) => {
    const isPaste = "clipboardData" in event;
    const data = isPaste ? event.clipboardData : event.dataTransfer;
    if (
      !data?.types.includes("Files") ||
      event.defaultPrevented ||
      document.querySelector("[role=dialog]")
    )
      return;
    // Spreadsheets and editors copy a picture of their text along with the text itself.
    if (isPaste && data.types.includes("text/html") && data.types.includes("text/plain")) return;
    event.preventDefault();
    if (data.files.length > 0) onFiles([...data.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["paste", "dragover", "drop"] as const) {
      window.addEventListener(type, (event) => take(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
