<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ciga-jason</artifactId>
  <name>CIGA adapter: Jason</name>
  <description>Runs AgentSpeak agents in the bodies of a game.</description>

  <properties>
    <module.name>org.ciga.jason</module.name>
    <runnable.name>ciga-jason</runnable.name>
    <runnable.mainClass>org.ciga.jason.JasonCommand</runnable.mainClass>
    <skip.ciga-jason>false</skip.ciga-jason>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-cognitive</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.jason-lang</groupId>
      <artifactId>jason-interpreter</artifactId>
      <version>3.2.1</version>
      <exclusions>
        <exclusion>
          <groupId>net.sf.ingenias</groupId>
          <artifactId>jade</artifactId>
        </exclusion>
        <!-- Its classes have the names of those that Jena reads JSON-LD with. -->
        <exclusion>
          <groupId>org.glassfish</groupId>
          <artifactId>javax.json</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <skip>${skip.ciga-jason}</skip>
          <!-- The link brings the schema, so the jar needs no OWL parser. -->
          <artifactSet>
            <includes>
              <include>org.ciga:*</include>
              <include>io.github.jason-lang:*</include>
              <include>javax.json:*</include>
              <include>io.netty:*</include>
              <include>com.fasterxml.jackson.core:*</include>
              <include>info.picocli:*</include>
              <include>org.slf4j:slf4j-api</include>
              <include>org.slf4j:slf4j-simple</include>
            </includes>
          </artifactSet>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- What only tests need, so that a first run neither builds nor downloads it. -->
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!launch</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.ciga</groupId>
          <artifactId>ciga-testing</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <!-- An example that uses this module has no use for its runnable jar. A launcher that wants it overrides this. -->
    <profile>
      <id>launch</id>
      <activation>
        <property>
          <name>launch</name>
        </property>
      </activation>
      <properties>
        <skip.ciga-jason>true</skip.ciga-jason>
      </properties>
    </profile>
  </profiles>
</project>
