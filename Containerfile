# The server. UNTESTED: this image has never been built. docs/pipelines.md says how to run it.
FROM docker.io/library/eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY . .
RUN ./mvnw -B -q package -DskipTests

FROM docker.io/library/eclipse-temurin:25-jre
COPY --from=build /source/cli/target/skillmoat.jar /opt/skillmoat/
COPY --from=build /source/cli/target/lib /opt/skillmoat/lib
RUN useradd --uid 10001 --home-dir /data --no-create-home skillmoat && install -d -o skillmoat -m 700 /data
USER 10001
ENV HOME=/data LC_ALL=C.UTF-8
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=75", "--enable-native-access=ALL-UNNAMED", \
  "--sun-misc-unsafe-memory-access=allow", "-cp", "/opt/skillmoat/skillmoat.jar", "dev.skillmoat.cli.Main"]
CMD ["serve", "--host", "0.0.0.0", "--data", "/data"]
