<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ciga</groupId>
    <artifactId>ciga-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ciga-tools</artifactId>
  <name>CIGA tools</name>
  <description>The ciga command.</description>

  <properties>
    <module.name>org.ciga.tools</module.name>
    <runnable.name>ciga</runnable.name>
    <runnable.mainClass>org.ciga.tools.CigaCommand</runnable.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-ontology</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-generator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ciga</groupId>
      <artifactId>ciga-inspector</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>src/main/template</directory>
        <targetPath>org/ciga/tools/template</targetPath>
      </resource>
      <resource>
        <directory>../ontologies</directory>
        <targetPath>org/ciga/tools/template</targetPath>
        <includes>
          <include>core.ttl</include>
        </includes>
      </resource>
      <!-- So that the command finds what a game that has the extensions on its class path would. -->
      <resource>
        <directory>../ontologies</directory>
        <targetPath>META-INF/ciga/ontologies</targetPath>
        <includes>
          <include>bml.ttl</include>
          <include>exchange.ttl</include>
          <include>forms.ttl</include>
          <include>inventory.ttl</include>
          <include>navigation.ttl</include>
          <include>radio.ttl</include>
          <include>teamwork.ttl</include>
          <include>vitals.ttl</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
