package dev.skillmoat.scan.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A container as it is being read: its members so far, and its gaps. */
final class Parts {
  private final List<Member> members = new ArrayList<>();
  private final Set<String> gaps = new LinkedHashSet<>();

  void add(String name, byte[] bytes) {
    members.add(new Member(name, bytes));
  }

  /** Adds text that was drawn out of the container, unless there is none. */
  void addText(String name, CharSequence text) {
    String whole = text.toString();
    if (!whole.isBlank()) {
      add(name, whole.getBytes(UTF_8));
    }
  }

  void gap(String reason) {
    gaps.add(reason);
  }

  List<Member> members() {
    return members;
  }

  boolean isEmpty() {
    return members.isEmpty() && gaps.isEmpty();
  }

  boolean hasGaps() {
    return !gaps.isEmpty();
  }

  Content.Container container(String format) {
    return new Content.Container(format, List.copyOf(members), List.copyOf(gaps));
  }
}
