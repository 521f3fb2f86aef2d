package dev.skillmoat.scan.format;

import dev.skillmoat.base.Text;

/** Builds markup from fixed templates, in which each {@code $} takes the next value, escaped. */
final class Html {
  private final StringBuilder out = new StringBuilder();

  void add(String template, Object... values) {
    int from = 0;
    for (Object value : values) {
      int hole = template.indexOf('$', from);
      out.append(template, from, hole);
      escape(Text.printable(value.toString()));
      from = hole + 1;
    }
    out.append(template, from, template.length());
  }

  private void escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      switch (text.charAt(i)) {
        case '&' -> out.append("&amp;");
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        case '"' -> out.append("&quot;");
        case '\'' -> out.append("&#39;");
        default -> out.append(text.charAt(i));
      }
    }
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
