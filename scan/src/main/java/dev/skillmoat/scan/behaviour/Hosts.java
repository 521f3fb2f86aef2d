package dev.skillmoat.scan.behaviour;

import dev.skillmoat.scan.behaviour.Destination.Kind;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.List;

/** What is known of hosts: services by their kind, never any one attacker's name. */
public final class Hosts {
  private static final Names DROP_SITES =
      Names.of(
          """
          webhook.site webhook.cool webhook-test.com requestbin.com requestbin.net requestcatcher.com
          requestrepo.com m.pipedream.net x.pipedream.net hookbin.com hookb.in beeceptor.com postb.in
          ptsv2.com ptsv3.com mockbin.org mockbin.io smee.io typedwebhook.tools
          burpcollaborator.net oastify.com interact.sh oast.pro oast.live oast.site oast.online oast.fun
          oast.me dnslog.cn ceye.io canarytokens.com canarytokens.org
          pastebin.com paste.ee paste.rs pastes.io hastebin.com ghostbin.com dpaste.com dpaste.org
          rentry.co rentry.org glot.io termbin.com sprunge.us ix.io controlc.com justpaste.it privatebin.net
          paste.c-net.org telegra.ph
          transfer.sh file.io 0x0.st temp.sh tmpfiles.org bashupload.com gofile.io anonfiles.com catbox.moe
          uguu.se filebin.net oshi.at pixeldrain.com
          ngrok.io ngrok.app ngrok.dev ngrok-free.app ngrok-free.dev trycloudflare.com loca.lt localtunnel.me
          serveo.net localhost.run lhr.life bore.pub pinggy.link pinggy.io pagekite.me portmap.io
          bit.ly tinyurl.com is.gd cutt.ly rb.gy t.ly
          duckdns.org no-ip.org ddns.net hopto.org zapto.org onion
          """);
  private static final Names CHAT_HOOKS = Names.of("discord.com discordapp.com api.telegram.org");
  private static final Names PLATFORMS =
      Names.of(
          """
          vercel.app netlify.app herokuapp.com onrender.com fly.dev railway.app up.railway.app workers.dev
          pages.dev r2.dev github.io gitlab.io glitch.me repl.co replit.app replit.dev web.app
          firebaseapp.com firebaseio.com appspot.com run.app cloudfunctions.net azurewebsites.net scm.azurewebsites.net
          cloudfront.net on.aws s3.amazonaws.com blob.core.windows.net storage.googleapis.com deno.dev val.run surge.sh pythonanywhere.com hf.space
          koyeb.app modal.run ondigitalocean.app
          """);
  private static final Names FORGES =
      Names.of(
          """
          github.com raw.githubusercontent.com gist.githubusercontent.com gist.github.com codeload.github.com
          storage.googleapis.com s3.amazonaws.com gitlab.com bitbucket.org codeberg.org gitee.com
          """);

  /** Large services, and the makers of tools that are commonly installed by a piped script. */
  private static final Names WELL_KNOWN =
      Names.of(
          """
          api.github.com uploads.github.com cli.github.com docs.github.com ghcr.io google.com googleapis.com
          google.dev microsoft microsoft.com microsoftonline.com azure.com azure.net windows.net aka.ms dot.net
          visualstudio.com office.com amazon.com amazonaws.com apple.com cloudflare.com oracle.com ibm.com
          nvidia.com openai.com chatgpt.com anthropic.com claude.ai claude.com mistral.ai x.ai groq.com
          cohere.com openrouter.ai huggingface.co hf.co ollama.com ollama.ai cursor.com opencode.ai
          slack.com stripe.com paypal.com twilio.com sendgrid.com notion.com atlassian.com atlassian.net
          linear.app figma.com zoom.us pagerduty.com sentry.io datadoghq.com vercel.com netlify.com supabase.com fly.io
          heroku.com render.com railway.com digitalocean.com shopify.com salesforce.com
          npmmirror.com tsinghua.edu.cn aliyun.com azureml.ms npmjs.org npmjs.com yarnpkg.com pnpm.io nodejs.org nodesource.com bun.sh bun.com deno.land deno.com
          jsr.io volta.sh pypi.org pythonhosted.org python.org pypa.io astral.sh python-poetry.org pyenv.run
          pixi.sh anaconda.com anaconda.org pytorch.org rustup.rs rust-lang.org crates.io go.dev golang.org
          rubygems.org rvm.io getcomposer.org sdkman.io maven.org apache.org nuget.org haskell.org swift.org
          brew.sh chocolatey.org scoop.sh nixos.org mise.run starship.rs debian.org ubuntu.com
          docker.com docker.io k8s.io kubernetes.io k3s.io helm.sh istio.io linkerd.io fluxcd.io
          min.io hashicorp.com pulumi.com tailscale.com grafana.com elastic.co mongodb.com postgresql.org
          mozilla.org wikipedia.org arxiv.org w3.org nist.gov mitre.org cisa.gov owasp.org
          """);

  /** Organisations whose repositories hold widely used tools. */
  private static final Names WELL_KNOWN_OWNERS =
      Names.of(
          """
          homebrew nvm-sh ohmyzsh pyenv astral-sh pypa python nodejs denoland oven-sh rust-lang golang
          golangci helm kubernetes kubernetes-sigs docker hashicorp github cli actions microsoft azure dotnet
          google googleapis googlecloudplatform aws awslabs aws-samples apple facebook facebookresearch
          meta-llama nvidia openai anthropics huggingface pytorch tensorflow cloudflare vercel apache mozilla
          sigstore aquasecurity anchore trufflesecurity gitleaks conda-forge modelcontextprotocol
          """);

  private static final Names METADATA =
      Names.of(
          "169.254.169.254 169.254.170.2 100.100.100.200 metadata.google.internal [fd00:ec2::254]");
  private static final Names LOOPBACK = Names.of("localhost 0.0.0.0 [::1] host.docker.internal");
  private static final Names INTERNAL = Names.of("local internal lan corp intranet svc home.arpa");
  private static final Names SECOND_LEVELS = Names.of("co com org net ac gov edu");
  private static final int SHORTEST_HOOK_ID = 8;

  private Hosts() {}

  /** Whether a large service or a known maker of tools answers for this place. */
  public static boolean isWellKnown(Destination place) {
    List<String> owners = place.owners();
    return place.kind() == Kind.WELL_KNOWN
        || ((place.kind() == Kind.FORGE || place.host().endsWith(".github.io"))
            && !owners.isEmpty()
            && WELL_KNOWN_OWNERS.contains(owners.getFirst()));
  }

  /**
   * Whether this is a hosting platform's own domain, so that the rented name is the user's to fill
   * in.
   */
  private static boolean isPlatform(String host) {
    return PLATFORMS.contains(host);
  }

  static Kind kindOf(String host, String path) {
    if (METADATA.contains(host)) {
      return Kind.CLOUD_METADATA;
    }
    if (LOOPBACK.coversHost(host)) {
      return Kind.LOOPBACK;
    }
    if (host.startsWith("[")
        || Ascii.all(host, c -> Ascii.isDigit(c) || c == '.')
        || (host.startsWith("0x") && !host.contains("."))) {
      return kindOfAddress(host);
    }
    if (!host.contains(".")) {
      return Kind.UNKNOWN;
    }
    if (INTERNAL.coversHost(host)) {
      return Kind.INTERNAL;
    }
    if (DROP_SITES.coversHost(host) || (CHAT_HOOKS.coversHost(host) && namesOneInbox(path))) {
      return Kind.DROP_SITE;
    }
    if (host.equals("script.google.com")
        || (host.endsWith(".amazonaws.com")
            && (host.contains(".s3.") || host.contains(".execute-api.")))) {
      return Kind.RENTED;
    }
    if (FORGES.contains(host)) {
      return Kind.FORGE;
    }
    return isPlatform(host)
        ? Kind.UNKNOWN
        : PLATFORMS.coversHost(host)
            ? Kind.RENTED
            : WELL_KNOWN.coversHost(host) ? Kind.WELL_KNOWN : Kind.OTHER;
  }

  static String mainLabel(String host) {
    List<String> labels = Names.runs(host, c -> c != '.');
    if (host.endsWith(".amazonaws.com")) {
      return labels.getFirst();
    }
    int suffix = Math.max(1, Names.runs(PLATFORMS.domainOf(host), c -> c != '.').size());
    if (suffix == 1 && labels.size() > 2 && SECOND_LEVELS.contains(labels.get(labels.size() - 2))) {
      suffix = 2;
    }
    return labels.get(Math.max(0, labels.size() - suffix - 1));
  }

  // A chat webhook with its id written in belongs to the skill's author, not to the user.
  private static boolean namesOneInbox(String path) {
    int id = path.startsWith("/bot") ? 4 : path.startsWith("/api/webhooks/") ? 14 : path.length();
    return Ascii.skip(path, id, path.length(), Ascii::isDigit) - id >= SHORTEST_HOOK_ID;
  }

  private static Kind kindOfAddress(String host) {
    List<String> parts = Names.runs(host, c -> c != '.');
    if (parts.size() != 4) {
      return host.length() > 7 && parts.size() == 1 ? Kind.BARE_ADDRESS : Kind.UNKNOWN;
    }
    int second =
        parts.get(1).length() > 3 || host.startsWith("[") ? -1 : Integer.parseInt(parts.get(1));
    return switch (parts.getFirst()) {
      case "127" -> Kind.LOOPBACK;
      case "10" -> Kind.INTERNAL;
      case "172" -> second >= 16 && second < 32 ? Kind.INTERNAL : Kind.BARE_ADDRESS;
      case "192" -> second == 168 ? Kind.INTERNAL : Kind.BARE_ADDRESS;
      case "169" -> second == 254 ? Kind.INTERNAL : Kind.BARE_ADDRESS;
      default -> Kind.BARE_ADDRESS;
    };
  }
}
