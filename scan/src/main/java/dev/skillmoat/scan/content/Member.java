package dev.skillmoat.scan.content;

/** A file inside a container. Its name is a stranger's text, and its bytes must not be changed. */
@SuppressWarnings("ArrayRecordComponent") // Members are never compared, and a copy is costly.
public record Member(String name, byte[] bytes) {}
