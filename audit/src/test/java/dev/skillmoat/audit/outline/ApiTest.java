package dev.skillmoat.audit.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skillmoat.skill.Skill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Base URL: https://a.example/v1.", "**Base URL:** `https://a.example/v1`",
        "## Base URL\r\n\r\n```http\r\nhttps://a.example/v1\r\n```",
            "| base url | <https://a.example/v1> |",
        "The base URL is https://a.example/v1, always", "Base URL: [https://a.example/v1](#)"
      })
  void findsTheBaseUrl(String text) {
    assertThat(Api.describedIn(text).baseUrl()).isEqualTo("https://a.example/v1");
  }

  @Test
  void aSentenceAboutBaseUrlsNamesNone() {
    assertThat(Api.describedIn("Set the base URL as https://docs.example says.").baseUrl())
        .isEmpty();
  }

  @Test
  void findsEachEndpointOnceInAnyMarkup() {
    Api api =
        Api.describedIn(
            """
            Base URL: https://a.example/v1/
            ### GET /users/{id}
            | `POST` | `/v1/users` |
            **DELETE** /users/<id>, then GET /users/{id}.
            curl -X PUT https://b.example/x?y=1
            TARGET /not, GET or POST / PUT, GET/POST
            """);
    assertThat(api.endpoints().stream().map(e -> e.method() + " " + api.urlOf(e)))
        .containsExactly(
            "GET https://a.example/v1/users/{id}",
            "POST https://a.example/v1/users",
            "DELETE https://a.example/v1/users/<id>",
            "PUT https://b.example/x?y=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"> ", "- ", "*a ", "[", "![a](", "GET /", "base url ", "*_", "`"})
  void deepOrEndlessMarkupIsRead(String unit) {
    String text = "# Title\n\n" + unit.repeat(200_000 / unit.length());
    assertThat(new Outline(Skill.ofText("s", text)).name()).isEqualTo("Title");
  }
}
