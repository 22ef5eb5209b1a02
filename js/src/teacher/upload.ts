import type { UploadPurpose } from "../messages";
import type { TeacherView } from "./view";

const PIECE = 500_000;

/**
 * Sends a file in pieces, since Jupyter drops a large message. Python may refuse the file at its
 * first piece.
 */
export async function upload({ send }: TeacherView, purpose: UploadPurpose, file: File) {
  const { name, size } = file;
  const about = {
    do: "upload",
    purpose,
    name,
    size,
    saved: Math.round(file.lastModified),
  } as const;
  for (let offset = 0; offset < Math.max(size, 1); offset += PIECE) {
    // A file that can't be read goes as an empty one, and so is named among those skipped.
    const piece = await file
      .slice(offset, offset + PIECE)
      .arrayBuffer()
      .catch(() => null);
    if (!piece) return send({ ...about, size: 0, offset: 0 });
    if (!(await send({ ...about, offset }, [piece]))) return false;
  }
  return true;
}
