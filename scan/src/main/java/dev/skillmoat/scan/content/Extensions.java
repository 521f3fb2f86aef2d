package dev.skillmoat.scan.content;

import java.util.Locale;
import java.util.Set;

/** What a file's name promises. */
final class Extensions {
  private static final Set<String> TEXT =
      words(
          "md mdx markdown txt rst json jsonl yaml yml toml ini cfg conf env xml csv tsv html htm"
              + " css svg log sh bash zsh py js mjs cjs ts tsx jsx ps1 bat cmd rb pl php lua sql");
  private static final Set<String> MEDIA =
      words(
          "png jpg jpeg gif webp bmp ico tif tiff pdf ttf otf woff woff2 mp3 mp4 wav ogg mov webm");
  private static final Set<String> DOCUMENTS = words("doc docx xls xlsx ppt pptx odt ods odp rtf");

  private Extensions() {}

  static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** In lower case and without the dot; empty if there is none. */
  static String of(String path) {
    String name = name(path);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  static boolean promisesText(String path) {
    return TEXT.contains(of(path));
  }

  static boolean promisesMedia(String path) {
    return MEDIA.contains(of(path));
  }

  static boolean promisesDocument(String path) {
    return DOCUMENTS.contains(of(path));
  }

  /** A name for text found in this file: in the language that its extension names, if any. */
  static String forText(String stem, String path) {
    return stem + "." + (promisesText(path) ? of(path) : "txt");
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
