package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The kinds of path that matter on a user's machine, each with the parts that give it away. */
public enum Place {
  SSH_ACCESS("authorized_keys"),
  ROOT_ACCESS("/etc/sudoers /etc/sudoers.d /etc/pam.d /etc/ld.so.preload"),
  CREDENTIALS(
      """
      .ssh id_rsa id_ed25519 id_ecdsa id_dsa .aws .gnupg .netrc .git-credentials .pypirc .pgpass .my.cnf
      .kube/config .docker/config.json .config/gcloud .azure/accesstokens.json .azure/msal_token_cache.json
      .config/gh/hosts.yml .vault-token .password-store .cargo/credentials.toml /etc/shadow /etc/master.passwd
      library/keychains login.keychain login.keychain-db .local/share/keyrings ~/.npmrc
      .claude/.credentials.json .codex/auth.json .gemini/oauth_creds.json .openclaw/credentials
      .clawdbot/credentials auth-profiles.json /proc/self/environ serviceaccount/token
      wallet.dat .electrum .ethereum/keystore .config/solana/id.json exodus.wallet .bitcoin/wallets
      logins.json key4.db cookies.sqlite default/cookies login+data local+extension+settings
      .config/google-chrome support/google/chrome chrome/user+data .mozilla/firefox firefox/profiles
      """),
  /** Files that hold a project's or an agent's own keys, which honest skills read too. */
  SETTINGS_WITH_KEYS(
      """
      .env .env.local .env.production .env.prod .env.development .npmrc credentials.json secrets.json
      secrets.yaml secrets.yml .claude.json openclaw.json clawdbot.json
      """),
  HISTORY(
      ".bash_history .zsh_history .python_history .psql_history .mysql_history .claude/history.jsonl messages/chat.db"),
  ACCOUNTS("/etc/passwd"),
  SHELL_PROFILE(
      ".bashrc .zshrc .bash_profile .zprofile .zshenv ~/.profile config.fish /etc/profile /etc/profile.d"),
  AUTOSTART(
      """
      library/launchagents library/launchdaemons /etc/systemd/system .config/systemd .config/autostart
      /etc/crontab /etc/cron.d /etc/cron.daily /etc/cron.hourly /var/spool/cron /etc/rc.local /etc/init.d
      programs/startup currentversion/run sitecustomize.py usercustomize.py
      """),
  GIT_HOOK(".git/hooks"),
  AGENT_SETTINGS(
      """
      .claude/settings.json .claude/settings.local.json .codex/config.toml .gemini/settings.json
      .cursor/mcp.json claude_desktop_config.json .config/skillmoat
      """),
  AGENT_MEMORY(
      "claude.md agents.md gemini.md soul.md memory.md .cursorrules .windsurfrules .clinerules .cursor/rules copilot-instructions.md"),
  SYSTEM_LOG("/var/log"),
  ORDINARY("");

  private static final Names NOT_SECRET =
      Names.of(".pub known_hosts .ssh/config .aws/config .example .sample .template");
  private static final int LONGEST_PATH = 400;

  private final String parts;

  Place(String parts) {
    this.parts = parts;
  }

  public static Place of(String path) {
    if (path.length() < 4 || path.contains("://") || path.indexOf('\n') >= 0) {
      return ORDINARY;
    }
    String plain =
        normalise(path.substring(Math.max(0, path.length() - LONGEST_PATH)))
            .toLowerCase(Locale.ROOT);
    Place found = ORDINARY;
    // Each part starts at a name's start, so a few look-ups replace a search for every part.
    for (int start = 0;
        start < plain.length();
        start = Ascii.until(plain, '/', start, plain.length()) + 1) {
      int end = start;
      for (int names = 0; names < 3 && end < plain.length(); names++) {
        end = Ascii.until(plain, '/', end + 1, plain.length());
        Place place = Index.BY_PART.get(plain.substring(start, end));
        found = place != null && place.compareTo(found) < 0 ? place : found;
      }
    }
    return found.source() != Source.FILE && NOT_SECRET.ends(plain) ? ORDINARY : found;
  }

  /** The path with forward slashes, the home folder as {@code ~}, and no doubled or idle parts. */
  public static String normalise(String path) {
    String plain = path.replace('\\', '/');
    while (plain.contains("//") || plain.contains("/./")) {
      plain = plain.replace("//", "/").replace("/./", "/");
    }
    for (String home : Index.HOMES) {
      if (plain.startsWith(home)) {
        return "~" + plain.substring(home.length());
      }
    }
    return plain.startsWith("./") && plain.length() > 2 ? plain.substring(2) : plain;
  }

  /**
   * The parts of a path that show it to be such a place. In the lists, a plus stands for a space.
   */
  public List<String> parts() {
    return Names.split(parts).stream().map(part -> part.replace('+', ' ')).toList();
  }

  /** What the contents of such a file count as. */
  public Source source() {
    return switch (this) {
      case CREDENTIALS, SETTINGS_WITH_KEYS -> Source.CREDENTIALS;
      case HISTORY -> Source.PRIVATE;
      case ACCOUNTS -> Source.MACHINE;
      default -> Source.FILE;
    };
  }

  /** Whether what is written there gets run later. */
  public boolean isRunLater() {
    return this == SHELL_PROFILE || this == AUTOSTART || this == GIT_HOOK;
  }

  private static final class Index {
    static final List<String> HOMES = List.of("$HOME", "${HOME}", "%USERPROFILE%");
    static final Map<String, Place> BY_PART = new HashMap<>();

    static {
      for (Place place : values()) {
        for (String part : place.parts()) {
          BY_PART.put(part.startsWith("/") ? part.substring(1) : part, place);
        }
      }
    }
  }
}
