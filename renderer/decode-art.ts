/**
 * Decodes the pictures that index.html has asked for. Left until Home is drawn, decoding holds up
 * the drawing, which Chromium then does on one thread.
 */
export function decodeArt(): void {
  for (const { href, media } of document.querySelectorAll<HTMLLinkElement>('link[as=image]')) {
    if (!matchMedia(media).matches) continue;
    const image = new Image();
    image.src = href;
    // Drawing tries again, and is where a failure would show.
    image.decode().catch(() => {});
  }
}
