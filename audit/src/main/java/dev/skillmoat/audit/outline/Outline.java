package dev.skillmoat.audit.outline;

import dev.skillmoat.skill.Frontmatter;
import dev.skillmoat.skill.Skill;
import dev.skillmoat.skill.SkillFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** One skill's {@code SKILL.md}, read. */
public final class Outline {
  private static final Parser MARKDOWN = Parser.builder().build();
  private static final Parser BLOCKS_ONLY =
      Parser.builder().inlineParserFactory(_ -> (_, _) -> {}).build();
  private static final List<String> TEACHING =
      List.of("design", "pattern", "standard", "practice", "convention");

  private final Frontmatter frontmatter;
  private final String text;
  private final String body;
  private final Api api;
  private @Nullable String lowerBody;
  private String title = "";
  private String summary = "";
  private int headings;
  private int subheadings;
  private int examples;
  private int steps;

  public Outline(Skill skill) {
    frontmatter = skill.frontmatter();
    text = skill.entry().map(SkillFile::text).orElse("");
    body = text.substring(frontmatter.bodyStart());
    api = Api.describedIn(body);
    // Words within blocks take most of the time to parse, and only stand in for the frontmatter.
    boolean described = !frontmatter.name().isEmpty() && !frontmatter.description().isEmpty();
    Node document = (described ? BLOCKS_ONLY : MARKDOWN).parse(body);
    for (Node node = document; node != null; node = next(node, document)) {
      note(node);
    }
  }

  private void note(Node node) {
    if (node instanceof Heading heading) {
      title = headings++ == 0 ? words(heading) : title;
      subheadings += heading.getLevel() > 1 && headings > 1 ? 1 : 0;
    } else if (node instanceof Paragraph && headings > 0 && summary.isEmpty()) {
      summary = words(node);
    } else if (node instanceof FencedCodeBlock) {
      examples++;
    } else if (node instanceof ListItem) {
      steps++;
    }
  }

  // No recursion: a stranger chooses how deep the tree is.
  private static @Nullable Node next(Node node, Node root) {
    Node next = node.getFirstChild();
    for (Node at = node; next == null && !at.equals(root); at = at.getParent()) {
      next = at.getNext();
    }
    return next;
  }

  private static String words(Node block) {
    var words = new StringBuilder();
    for (Node node = block; node != null; node = next(node, block)) {
      if (node instanceof Text plain) {
        words.append(plain.getLiteral());
      } else if (node instanceof Code code) {
        words.append(code.getLiteral());
      } else if (node instanceof SoftLineBreak) {
        words.append(' ');
      }
    }
    return words.toString().strip();
  }

  /** Whether an agent could choose it and act on it. */
  public boolean isSkill() {
    boolean instructs = subheadings + examples + steps + api.endpoints().size() > 0;
    return !frontmatter.description().isEmpty()
        || (!frontmatter.name().isEmpty() && !body.isBlank())
        || (!title.isEmpty() && !summary.isEmpty() && instructs);
  }

  /**
   * Whether it is for calling an API, and does not just show requests or teach how to build one.
   */
  public boolean wrapsApi() {
    if (!api.baseUrl().isEmpty() || api.endpoints().isEmpty()) {
      return !api.baseUrl().isEmpty();
    }
    String purpose = name() + " " + description();
    boolean callsOne =
        mentions(List.of("# endpoint", "# api endpoint"))
            || (purpose.contains("API") && api.endpoints().size() > 2);
    return callsOne && TEACHING.stream().noneMatch(name().toLowerCase(Locale.ROOT)::contains);
  }

  public Frontmatter frontmatter() {
    return frontmatter;
  }

  /** The frontmatter's name, or else the first heading. */
  public String name() {
    return frontmatter.name().isEmpty() ? title : frontmatter.name();
  }

  /** The frontmatter's description, or else the first paragraph under a heading. */
  public String description() {
    return frontmatter.description().isEmpty() ? summary : frontmatter.description();
  }

  public String text() {
    return text;
  }

  /** What follows the frontmatter. */
  public String body() {
    return body;
  }

  /** Whether the body has any of these lower-case phrases, in any case. */
  public boolean mentions(List<String> phrases) {
    if (lowerBody == null) {
      lowerBody = body.toLowerCase(Locale.ROOT);
    }
    return phrases.stream().anyMatch(lowerBody::contains);
  }

  public Api api() {
    return api;
  }

  /** Where its links lead. */
  public List<String> links() {
    List<String> links = new ArrayList<>();
    if (body.contains("](") || body.contains("]:")) {
      Node document = MARKDOWN.parse(body);
      for (Node node = document; node != null; node = next(node, document)) {
        if (node instanceof Link link) {
          links.add(link.getDestination());
        }
      }
    }
    return links;
  }

  public int sections() {
    return headings;
  }

  /** How many fenced blocks it has. */
  public int examples() {
    return examples;
  }
}
