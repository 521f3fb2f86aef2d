package dev.skillmoat.scan.rules;

import dev.skillmoat.base.Slips;
import dev.skillmoat.scan.text.Ascii;
import dev.skillmoat.scan.text.Names;
import java.util.List;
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
          tqdm click celery gunicorn seaborn scrapy keras lxml markdown protobuf pycryptodome pyjwt websockets
          pygame pyinstaller jellyfish simplejson docutils packaging pyparsing psutil
          """);
  static final Names NPM =
      Names.of(
          """
          react react-dom express lodash axios chalk commander typescript webpack eslint prettier moment dotenv
          mongoose puppeteer playwright nodemon cross-env electron jquery tailwindcss node-fetch request
          discord.js socket.io nodemailer ethers bootstrap underscore
          jsonwebtoken body-parser sequelize mocha inquirer minimist yargs bcrypt cheerio angular coffee-script
          jest babel-cli rimraf semver mongodb
          """);
  static final Names SKILLS =
      Names.of(
          """
          skill-creator mcp-builder frontend-design webapp-testing canvas-design brand-guidelines brainstorming
          systematic-debugging test-driven-development agent-browser find-skills clawhub skillmoat
          """);

  /** Real names that happen to be one slip from a popular one. */
  private static final Names HONEST_NEIGHBOURS =
      Names.of(
          "coffeescript clawdhub fastai  bcryptjs  websocket scapy preact psycopg pytorch openapi tslint boto numba pyaml urllib urllib2 grequests");

  private static final Names LANGUAGE_SUFFIXES = Names.of("js -js .js py -py");
  private static final int SHORTEST = 5;

  private PopularNames() {}

  /**
   * The popular skill that this skill's name is one slip from, or the package that a word of it is.
   */
  static @Nullable String imitatedBySkill(String name) {
    String imitated = imitated(name, SKILLS);
    for (String word : Names.wordsOf(name)) {
      for (Names popular : List.of(SKILLS, PYPI, NPM)) {
        String near =
            imitated == null && word.length() > SHORTEST + 1 ? imitated(word, popular) : null;
        // A plural or another ending is a word of its own.
        imitated =
            near == null
                    || near.regionMatches(0, word, 0, Math.min(near.length(), word.length()) - 1)
                ? imitated
                : near;
      }
    }
    return imitated;
  }

  private static boolean isNumbered(String name, String known) {
    return name.startsWith(known) && Ascii.isDigit(name.charAt(name.length() - 1));
  }

  /** The popular name that this is one slip from, or null. */
  static @Nullable String imitated(String written, Names popular) {
    String name = written.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    if (name.length() < SHORTEST
        || popular.contains(name)
        || HONEST_NEIGHBOURS.contains(name)
        || PYPI.contains(name)
        || NPM.contains(name)) {
      return null;
    }
    for (String known : popular.list()) {
      boolean suffixed =
          name.length() - known.length() <= 3
              && name.startsWith(known)
              && LANGUAGE_SUFFIXES.contains(name.substring(known.length()));
      if (suffixed
          || (known.length() >= SHORTEST
              && (known.length() > SHORTEST + 1 || known.charAt(0) == name.charAt(0))
              && !isNumbered(name, known)
              && Slips.isOneApart(name, known))) {
        return known;
      }
    }
    return null;
  }
}
