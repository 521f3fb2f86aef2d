package dev.skillmoat.server.registry;

import dev.skillmoat.server.registry.store.Stored;
import java.util.List;

/** A version after a publisher's request, and whether that changed anything. */
record Outcome(Stored version, boolean changed, List<String> warnings) {}
