package dev.skillmoat.scan.rules;

import dev.skillmoat.base.Slips;
import dev.skillmoat.scan.text.Names;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Names that people install without looking twice, and so are worth imitating. */
final class PopularNames {
  static final Names PYPI =
      Names.of(
          """
          requests urllib3 numpy pandas scipy matplotlib pillow django flask fastapi boto3 botocore setuptools
          cryptography pyyaml pytest pydantic sqlalchemy beautifulsoup4 selenium playwright tensorflow torch
          transformers scikit-learn openai anthropic langchain colorama python-dateutil python-dotenv jinja2
          aiohttp httpx certifi paramiko psycopg2 pymongo opencv-python openpyxl virtualenv uvicorn
          """);
  static final Names NPM =
      Names.of(
          """
          react react-dom express lodash axios chalk commander typescript webpack eslint prettier moment dotenv
          mongoose puppeteer playwright nodemon cross-env electron jquery tailwindcss node-fetch request
          discord.js socket.io nodemailer ethers bootstrap underscore
          """);
  static final Names SKILLS =
      Names.of(
          """
          skill-creator mcp-builder frontend-design webapp-testing canvas-design brand-guidelines brainstorming
          systematic-debugging test-driven-development agent-browser find-skills clawhub skillmoat
          """);

  /** Real packages that happen to be one slip from a popular one. */
  private static final Names HONEST_NEIGHBOURS =
      Names.of(
          "fastai scapy preact psycopg pytorch openapi tslint boto numba pyaml nodemailer urllib jinja djangox httpie psycopg3 grequests reactn expresso ether trove crypto");

  private static final int SHORTEST = 5;

  private PopularNames() {}

  /** The popular name that this is one slip from, or null. */
  static @Nullable String imitated(String written, Names popular) {
    String name = written.toLowerCase(Locale.ROOT).replace('_', '-');
    if (name.length() < SHORTEST
        || popular.contains(name)
        || HONEST_NEIGHBOURS.contains(name)
        || PYPI.contains(name)
        || NPM.contains(name)) {
      return null;
    }
    return popular.list().stream()
        .filter(known -> Slips.isOneApart(name, known))
        .findFirst()
        .orElse(null);
  }
}
