package dev.skillmoat.fetch.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Keeps JGit from the machine's git settings. Left alone, it runs git to find them, times the file
 * system for seconds with files in the repository, and saves the result in the user's home.
 */
final class Isolation extends SystemReader.Delegate {
  private static final class Unsaved extends FileBasedConfig {
    Unsaved(Config parent, FS fs) {
      super(parent, null, fs);
    }

    @Override
    public void load() {}

    @Override
    public void save() {}

    @Override
    public boolean isOutdated() {
      return false;
    }

    @Override
    public @Nullable String getString(String section, String subsection, String name) {
      // The coarsest timestamps of any file system, given so that JGit does not measure them.
      return section.equals("filesystem")
          ? "2 seconds"
          : super.getString(section, subsection, name);
    }
  }

  private Isolation(SystemReader standard) {
    super(standard);
  }

  /** Opens a checkout or a bare repository. */
  static Repository open(Path folder) throws IOException {
    install();
    var builder = new FileRepositoryBuilder().setMustExist(true);
    return Files.exists(folder.resolve(".git"))
        ? builder.setWorkTree(folder.toFile()).build()
        : builder.setGitDir(folder.toFile()).build();
  }

  private static synchronized void install() {
    if (!(SystemReader.getInstance() instanceof Isolation)) {
      SystemReader.setInstance(new Isolation(SystemReader.getInstance()));
    }
  }

  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new Unsaved(parent, fs);
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    return new Unsaved(parent, fs);
  }

  @Override
  public FileBasedConfig openJGitConfig(Config parent, FS fs) {
    return new Unsaved(parent, fs);
  }
}
