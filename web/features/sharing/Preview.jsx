import { useEffect, useMemo } from "preact/hooks";

/** @param {{ image: Blob, description: string }} props */
export function Preview({ image, description }) {
  const address = useMemo(() => URL.createObjectURL(image), [image]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img class="preview" src={address} alt={description} />;
}
