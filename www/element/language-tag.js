/**
 * The language on offer that a tag maps to: `zh-TW` gives `zh-Hant`, and `sv` gives nothing.
 * @param {string | null | undefined} tag
 * @param {(name: string) => boolean} isOffered
 */
export function matchLanguage(tag, isOffered) {
  if (!tag) return undefined;
  // The commonest case skips Intl, whose first use is slow.
  if (/^en\b/i.test(tag)) return "en";
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll("_", "-")).maximize();
    return [`${language}-${script}`, language].find(isOffered);
  } catch {
    return undefined;
  }
}
