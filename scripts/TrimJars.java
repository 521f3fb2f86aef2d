/**
 * Takes out of jars what only costs time or room.
 *
 * <p>usage: java -Duser.timezone=UTC TrimJars.java (signature | foreign-code) JAR...
 */
void main(String[] args) throws IOException {
  for (String file : List.of(args).subList(1, args.length)) {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(file))) {
      switch (args[0]) {
        case "signature" -> dropSignature(jar);
        case "foreign-code" -> delete(jar, path -> path.contains("/native/") && !runsHere(path));
        default -> throw new IllegalArgumentException(args[0]);
      }
    }
  }
}

// The JVM keeps a signed jar out of the start-up cache, and checks it anew on every run.
void dropSignature(FileSystem jar) throws IOException {
  delete(jar, path -> path.matches("/meta-inf/[^/]+\\.(sf|dsa|rsa|ec)"));
  Path file = jar.getPath("META-INF/MANIFEST.MF");
  FileTime time = Files.getLastModifiedTime(file);
  var manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(file)));
  manifest.getEntries().clear();
  try (OutputStream out = Files.newOutputStream(file)) {
    manifest.write(out);
  }
  Files.getFileAttributeView(file, BasicFileAttributeView.class).setTimes(time, time, time);
}

boolean runsHere(String library) {
  String system = System.getProperty("os.name").equals("Linux") ? "linux|epoll" : "mac|osx";
  String processor =
      switch (System.getProperty("os.arch")) {
        case "amd64", "x86_64" -> "x86_64";
        case "aarch64" -> "aarch_?64";
        default -> "";
      };
  return library.matches(".*(" + system + ").*" + processor + ".*");
}

void delete(FileSystem jar, Predicate<String> lowerCasePath) throws IOException {
  try (Stream<Path> paths = Files.walk(jar.getPath("/"))) {
    for (Path file : paths.filter(Files::isRegularFile).toList()) {
      if (lowerCasePath.test(file.toString().toLowerCase(Locale.ROOT))) {
        Files.delete(file);
      }
    }
  }
}
